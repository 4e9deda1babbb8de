// A class that fills its field from a factory of its own can serve with that factory.
import type { Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import { givesNewServer } from '../../mcp/repeatable';
import {
  assignmentTo,
  changedBy,
  closest,
  enclosingFunction,
  evaluatedIn,
  isBlock,
  isCall,
  isClass,
  keyOf,
  parentOf,
  unwrapAwait,
  type Member,
  type Node,
} from '../../source/ast';
import type { Editor } from '../../source/editor';
import { fileOf } from '../../source/source-file';
import {
  asField,
  ClassMembers,
  clearingOf,
  extendedClasses,
  isClosed,
  isEmptyValue,
  isExit,
  isOnlyChecked,
  isRefusal,
  meansTheSameAt,
  planSetUp,
  printFirstBuild,
  readOfChangeInClass,
  valueOf,
  type SetUp,
} from '../factory';

export interface OwnFactory {
  setUp: SetUp;
  /** The call that fills the field. */
  creation: Node;
  /** The field stays just to be closed, which a handle would do better. */
  isOnlyClosed?: boolean;
  /** Set if nothing else reads the field, so that it goes: its declaration, and the statements that set it. */
  unused?: { filling: Node; others: Node[] };
}

/** Whether it makes no difference that this use gets a server which is not the one served. */
function toleratesOtherServer(analysis: Analysis, members: ClassMembers, use: Node): boolean {
  const fn = enclosingFunction(use);
  if (isClosed(use)) return !!fn && evaluatedIn(fn.body).some(node => isExit(analysis, node));
  return isOnlyChecked(use) || members.isOnlyForTests(use);
}

/** The statement, with an `if` around it that would be left with nothing to do. */
function withCondition(statement: Node): Node {
  const block = parentOf(statement)!;
  const isAlone = !isBlock(block) || block.body.length === 1;
  const guard = isBlock(block) ? parentOf(block) : block;
  if (!isAlone || guard?.type !== 'IfStatement' || guard.alternate) return statement;
  return evaluatedIn(guard.test).some(node => isInvocation(node) || changedBy(node)) ? statement : guard;
}

/** Whether no block is left empty without these statements. */
const canGo = (statements: Node[]): boolean =>
  statements.every(statement => {
    const block = parentOf(statement);
    return !isBlock(block) ? block?.type === 'ClassBody' : block.body.some(other => !statements.includes(other));
  });

/** The call that fills `field`, as a set-up that can run again where the field is served. */
export function ownFactoryOf(analysis: Analysis, field: Member): OwnFactory | undefined {
  const [owner, key] = [closest(field, isClass), keyOf(field)];
  if (!owner || key === undefined || extendedClasses(analysis).has(owner)) return undefined;
  const members = new ClassMembers(analysis, owner);
  const [property, uses] = [members.named(key), members.usesOf(key)];
  const assignments = uses.flatMap(use => assignmentTo(use) ?? []);
  const [value, ...others] = [valueOf(property), ...assignments.map(({ right }) => right)].filter(
    one => !isEmptyValue(one),
  );
  const creation = value && unwrapAwait(value);
  if (!members.isClosed(key) || members.isOffered(key, 'protected') || !isCall(creation) || others.length > 0)
    return undefined;
  const isPlain = ({ left, operator }: (typeof assignments)[number]): boolean =>
    operator === '=' &&
    asField(left) !== undefined &&
    enclosingFunction(left) === members.around(left) &&
    parentOf(parentOf(left)!)?.type === 'ExpressionStatement';
  const rest = uses.filter(use => use !== field && !assignmentTo(use));
  if (!assignments.every(isPlain) || !rest.every(use => toleratesOtherServer(analysis, members, use))) return undefined;

  const setUp = planSetUp(analysis, [creation], { firstBuild: 'stdio' });
  if (isRefusal(setUp) || setUp.isAsync || !meansTheSameAt(creation, field)) return undefined;
  if (!givesNewServer(analysis, setUp.region, creation)) return undefined;
  if (readOfChangeInClass(analysis, members, [creation], setUp.region, assignments)) return undefined;
  if (rest.length > 0) return { setUp, creation, isOnlyClosed: rest.every(isClosed) };

  const holder = parentOf(value!)!;
  const filling = holder === property ? holder : parentOf(holder)!;
  const clearings = uses.flatMap(use => clearingOf(use) ?? []).map(clearing => parentOf(clearing)!);
  const unused = { filling, others: [...(property && property !== filling ? [property] : []), ...clearings] };
  const gone = [...unused.others, ...(setUp.needsFirstBuild ? [] : [withCondition(filling)])];
  const hasPlace = !setUp.needsFirstBuild || (filling !== property && fileOf(filling).startsLine(filling));
  return hasPlace && canGo(gone) ? { setUp, creation, unused } : undefined;
}

export function removeField(edit: Editor, { setUp, creation, unused }: OwnFactory): void {
  const { file } = edit;
  const { filling, others } = unused!;
  for (const node of others) edit.removeStatement(node);
  if (!setUp.needsFirstBuild) return edit.removeStatement(withCondition(filling));
  const call = file.textOf(parentOf(creation)?.type === 'AwaitExpression' ? parentOf(creation)! : creation);
  edit.replace(filling, printFirstBuild(edit, call).join(`\n${file.indentOf(filling)}`));
}
