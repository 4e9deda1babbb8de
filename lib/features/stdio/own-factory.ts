// A class that fills its field from a factory of its own can serve with that factory, and leave the field as it is.
import { constructorOf } from '../../flow/calls';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { givesNewServer } from '../../mcp/repeatable';
import {
  assignmentTo,
  closest,
  enclosingFunction,
  evaluatedIn,
  isCall,
  isClass,
  keyOf,
  parentOf,
  statementOf,
  type Member,
  type Node,
} from '../../source/ast';
import {
  ClassMembers,
  extendedClasses,
  fieldReturnedBy,
  isClosed,
  isExit,
  isRefusal,
  mayReturnEarly,
  meansTheSameAt,
  planSetUp,
  readOfChangeIn,
  valueOf,
  type SetUp,
} from '../factory';

/** Whether it makes no difference that this use gets a server which is not the one served. */
function toleratesOtherServer(analysis: Analysis, members: ClassMembers, use: Node): boolean {
  const fn = enclosingFunction(use);
  if (isClosed(use)) return !!fn && evaluatedIn(fn.body).some(node => isExit(analysis, node));
  const getter = members.around(use);
  const key = getter && keyOf(getter);
  if (fieldReturnedBy(getter) !== use || key === undefined || !members.isClosed(key)) return false;
  return members.usesOf(key).every(call => isInTest(analysis, call));
}

/** The call that fills `field`, as a set-up that can run again where the field is served. */
export function ownFactoryOf(analysis: Analysis, field: Member): SetUp | undefined {
  const [owner, key] = [closest(field, isClass), keyOf(field)];
  if (!owner || key === undefined || extendedClasses(analysis).has(owner)) return undefined;
  const members = new ClassMembers(analysis, owner);
  const [constructor, uses] = [constructorOf(owner), members.usesOf(key)];
  const assignments = uses.flatMap(use => assignmentTo(use) ?? []);
  const [creation, ...others] = [valueOf(members.named(key)) ?? [], assignments.map(({ right }) => right)].flat();
  if (!members.isClosed(key) || !isCall(creation) || others.length > 0) return undefined;
  const isAlwaysBuilt = assignments.every(
    one =>
      constructor &&
      parentOf(one) === statementOf(one) &&
      parentOf(statementOf(one)) === constructor.body &&
      !mayReturnEarly(constructor),
  );
  const rest = uses.filter(use => use !== field && !assignmentTo(use));
  // With no use left, the field would be written and never read.
  if (!isAlwaysBuilt || rest.length === 0 || !rest.every(use => toleratesOtherServer(analysis, members, use)))
    return undefined;

  const setUp = planSetUp(analysis, [creation], { firstBuild: 'stdio' });
  if (isRefusal(setUp) || !meansTheSameAt(creation, field) || !givesNewServer(analysis, setUp.region, creation))
    return undefined;
  const methods = owner.body.body.flatMap(member => (member !== constructor && 'body' in member ? member.body : []));
  const later = assignments.length > 0 || !constructor ? methods : [...methods, constructor.body];
  return readOfChangeIn(analysis, later, [creation], setUp.region) ? undefined : { ...setUp, needsFirstBuild: false };
}
