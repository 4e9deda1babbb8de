// Plans a method that builds the server of a class anew and keeps it in the same field.
// The field holds one server at a time, which suits stdio and not HTTP.
import type * as t from '@babel/types';
import { constructorOf } from '../../flow/calls';
import type { Analysis } from '../../mcp/analysis';
import { Region, givesNewServer } from '../../mcp/repeatable';
import {
  ancestorsOf,
  annotationOf,
  assignmentTo,
  calledMember,
  closest,
  contains,
  enclosingFunction,
  isBlock,
  isCall,
  isClass,
  keyOf,
  parentOf,
  unwrapAwait,
  userOf,
  type Member,
  type Node,
} from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { asField, ClassMembers, extendedClasses, fieldReturnedBy, mayReturnEarly, valueOf } from './class-members';
import { clearingOf, isEmptyValue, isOnlyChecked } from './closes';
import { initializerMethodOf } from './initializer';
import { CHANGED_LATER } from './later-changes';
import { readOfChangeInClass } from './later-code';
import { hasOwnLines } from './moved-code';
import { classNamedBy, declaredBy, meansTheSameAt } from './names';
import { isRefusal, refuse, type Refusal } from './refusal';
import { planSetUp, type SetUp } from './set-up';
import { statementsBefore } from './statements-before';
import { canReadFromThis, storedParameters } from './stored-parameters';

export interface FieldLift extends SetUp {
  owner: t.Class;
  key: string;
  /** Absent in JavaScript that declares no fields. */
  property?: Node;
  /** The first piece, if the property has it as its initializer. */
  creation: Node;
  /** The member of the class that connects the server. */
  connecting: Node;
  /** The pieces need local names of that member, so the factory is a function inside it. */
  isInPlace: boolean;
  /** Uses of the constructor's parameters in the pieces, with the field that has the same value. */
  fieldReads: { use: Node; key: string }[];
  /** The uses of the field that may run while it is empty. The caller has to rewrite each. */
  outside: Node[];
}

/** Whether the statement is the assignment, or calls a method that begins with it. */
function beginsWith({ flow }: Analysis, statement: Node | undefined, assignment: Node): boolean {
  if (statement?.type !== 'ExpressionStatement') return false;
  const callees = flow.calleesOf(statement.expression);
  return (
    statement.expression === assignment ||
    callees.some(({ body }) => isBlock(body) && body.body[0] === parentOf(assignment))
  );
}

/** The statements that use the field. A method that also does one-time work gives up only its own such statements. */
export function setUpIn(
  analysis: Analysis,
  members: ClassMembers,
  uses: Node[],
  statements: Node[],
  isAllowed?: (work: Node) => boolean,
): Node[] {
  const isUse = new Set(uses);
  return statements.flatMap(statement => {
    const region = new Region(analysis, [statement]);
    if (!region.nodes.some(node => isUse.has(node))) return [];
    const call = statement.type === 'ExpressionStatement' ? unwrapAwait(statement.expression) : undefined;
    const callee = isCall(call) && call.arguments.length === 0 ? calledMember(call) : undefined;
    const key = callee?.object.type === 'ThisExpression' ? keyOf(callee) : undefined;
    const method = key !== undefined && members.isClosed(key) ? members.named(key) : undefined;
    const isMethod = method?.type === 'ClassMethod' || method?.type === 'ClassPrivateMethod';
    const isWaitedFor = isMethod && (!method.async || (call && userOf(call)?.type === 'AwaitExpression'));
    if (key === undefined || !isWaitedFor || members.usesOf(key).length > 1) return [statement];
    if (mayReturnEarly(method) || !region.oneTimeWork(isAllowed)) return [statement];
    const { body } = method.body;
    const inner = setUpIn(analysis, members, uses, body, isAllowed);
    return body.every((each, i) => each === inner[i]) ? [statement] : inner;
  });
}

/** `field` is the `this.server` that is connected, and `mayStay` accepts the other uses that the caller can rewrite. */
export function planFieldLift(analysis: Analysis, field: Member, mayStay: (use: Node) => boolean): FieldLift | Refusal {
  const [owner, key] = [closest(field, isClass), keyOf(field)];
  if (!owner || key === undefined) return refuse(field, 'is not a field of a class');
  const members = new ClassMembers(analysis, owner);
  const [connecting, constructor, property] = [members.around(field), constructorOf(owner), members.named(key)];
  if (!connecting || connecting !== enclosingFunction(field) || connecting === constructor || isStatic(connecting)) {
    return refuse(field, 'is not in a plain method');
  }
  if (!members.isClosed(key) || extendedClasses(analysis).has(owner)) return refuse(field, 'is open to other code');

  // A field that starts out as null goes on doing so.
  const uses = members.usesOf(key).filter(use => !clearingOf(use) || members.around(use) !== constructor);
  const assignments = uses.flatMap(use => (!clearingOf(use) && assignmentTo(use)) || []);
  const initializer = isEmptyValue(valueOf(property)) ? undefined : valueOf(property);
  const [creation, ...others] = [...(initializer ? [initializer] : []), ...assignments.map(({ right }) => right)];
  if (!creation || others.length > 0) return refuse(field, 'is not set once and for all');
  if (!canBeDeclaredEmpty(owner, property, creation)) return refuse(field, 'has a declaration that cannot change');

  const checks = uses.some(clearingOf) ? [] : uses.filter(isOnlyChecked);
  const working = uses.filter(use => !mayStay(use) && !checks.includes(use));
  const early = setUpIn(analysis, members, working, constructor?.body.body ?? []);
  const finisher = initializerMethodOf(analysis, members);
  const later = [...(finisher && finisher !== connecting ? finisher.body.body : []), ...statementsBefore(field)];
  const statements = [...early, ...setUpIn(analysis, members, working, later)];
  const pieces = [...(initializer ? [initializer] : []), ...statements];
  const isCreatedFirst = initializer || beginsWith(analysis, statements[0], assignments[0]!);
  if (!isCreatedFirst || (constructor && mayReturnEarly(constructor)))
    return refuse(creation, 'may run later or not at all');
  const stored = storedParameters(members);
  const carried = new Set(stored.keys());
  const rooted =
    [connecting, ...(property ? [property] : []), ...statements].find(node => !hasOwnLines(node)) ??
    statements.find(statement => declaredBy(statement).length > 0);
  if (rooted) return refuse(rooted, 'cannot move to another method');
  const local = pieces.find(piece => !meansTheSameAt(piece, owner.body, carried));
  const isInPlace = local !== undefined;
  const isInMethod = (piece: Node): boolean => isBlock(parentOf(piece)) && parentOf(parentOf(piece)!) === connecting;
  if (local && !(pieces.every(isInMethod) && pieces[0] === parentOf(assignments[0]!)))
    return refuse(local, 'cannot move to another method');

  const moved = new Set(pieces);
  const fieldReads = [...stored].flatMap(([{ references }, storedKey]) =>
    references
      .filter(use => ancestorsOf(use).some(ancestor => moved.has(ancestor)))
      .map(use => ({ use, key: storedKey })),
  );
  const unreadable = fieldReads.find(({ use }) => !canReadFromThis(use, constructor));
  if (unreadable) return refuse(unreadable.use, "needs the constructor's own parameter");

  // The first build takes the place of the last of the set-up. What other functions did before that must not count.
  const isAllowed = (node: Node): boolean => node === assignments[0];
  const homeOf = (piece: Node): Node | undefined => enclosingFunction(piece) ?? constructor;
  const elsewhere = pieces.filter(piece => homeOf(piece) !== homeOf(pieces.at(-1)!));
  const canBuildFirst = statements.length > 0 && !new Region(analysis, elsewhere).oneTimeWork(isAllowed);
  const setUp = planSetUp(analysis, pieces, { isAllowed, firstBuild: canBuildFirst ? 'stdio' : undefined });
  if (isRefusal(setUp)) return setUp;
  if (!givesNewServer(analysis, setUp.region, creation)) return refuse(creation, 'may give the same server twice');
  const earlier = pieces.filter(piece => !contains(connecting, piece));
  const fillings = members.usesOf(key).flatMap(use => assignmentTo(use) ?? []);
  const read = readOfChangeInClass(analysis, members, earlier, setUp.region, fillings);
  if (read) return refuse(read, CHANGED_LATER);

  const rest = uses.filter(use => use !== field && !members.isOnlyReachedFrom(moved, use));
  const outside = rest.filter(use => asField(use) && mayStay(use));
  const kept = rest.filter(use => !outside.includes(use));
  const stray = kept.find(use => !checks.includes(use) && !members.isOnlyForTests(use, pieces));
  // Tests and checks find the first build in the field, if it is made where the first piece ran.
  const isRead = kept.some(use => !isUncalledGetter(members, use));
  if (stray || (isRead && (!canBuildFirst || elsewhere.length > 0)))
    return refuse(stray ?? kept[0]!, 'may need the server before a client has come');
  // A method that did nothing but set up would be left empty.
  const isEmptied = finisher?.body.body.every(each => moved.has(each)) === true && finisher === homeOf(pieces.at(-1)!);
  const needsFirstBuild = setUp.needsFirstBuild || isRead || (isEmptied && canBuildFirst);
  return { ...setUp, needsFirstBuild, owner, key, property, creation, connecting, isInPlace, fieldReads, outside };
}

function isUncalledGetter(members: ClassMembers, use: Node): boolean {
  const method = members.around(use);
  return fieldReturnedBy(method) === use && members.usesOf(keyOf(method!)!).length === 0;
}

const isStatic = (member: Node): boolean => 'static' in member && member.static === true;

/** TypeScript needs a type for a field that loses its initializer. */
function canBeDeclaredEmpty(owner: t.Class, property: Node | undefined, creation: Node): boolean {
  if (!property) return !fileOf(owner).isTypeScript && !owner.superClass;
  if (property.type !== 'ClassProperty' && property.type !== 'ClassPrivateProperty') return false;
  if (property.static || property.decorators?.length) return false;
  return !fileOf(owner).isTypeScript || annotationOf(property) !== undefined || classNamedBy(creation) !== undefined;
}
