// What else is done with a transport, wherever it goes. `serveStdio` overwrites its hooks and minds nothing else.
import type { Holder } from '../../flow/values';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { Region } from '../../mcp/repeatable';
import {
  assignmentTo,
  callOf,
  closest,
  contains,
  descendantsOf,
  endOf,
  evaluatedIn,
  keyOf,
  memberOn,
  parentOf,
  startOf,
  unwrap,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { followOnward, isLoop, statementsBefore } from '../factory';

/** Whether all that counts is if it is there, or of what type. */
function isOnlyTested(node: Node): boolean {
  const [value, user] = [wrapped(node), userOf(node)];
  if (user?.type === 'UnaryExpression') return /^(!|typeof)$/.test(user.operator);
  if (user?.type === 'BinaryExpression') return /^(in|instanceof|[!=]==?)$/.test(user.operator);
  if (user?.type === 'LogicalExpression') return (user.operator === '&&' && user.left === value) || isOnlyTested(user);
  return (user?.type === 'IfStatement' || user?.type === 'ConditionalExpression') && user.test === value;
}

/** A test, `close()`, or a method of the project's own subclass that keeps the transport to itself. */
function leavesHooksAlone(analysis: Analysis, end: Node, creation: Node): boolean {
  const { flow } = analysis;
  const member = memberOn(end);
  const key = member && keyOf(member);
  if (!member || key === undefined) return isOnlyTested(end);
  const instances = flow.knownValuesOf(creation).filter((value): value is Holder => value.kind === 'instance');
  const isOwn = flow.propertyOf(instances, key).some(({ kind }) => kind === 'function');
  const handsItselfOn = ({ node }: Holder): boolean =>
    descendantsOf(node).some(one => one.type === 'ThisExpression' && !memberOn(one));
  const isHarmless = key === 'close' || (isOwn && !instances.some(handsItselfOn));
  return isHarmless && (callOf(member) !== undefined || isOnlyTested(member));
}

/** Whether the transport that `creation` makes gets no hook by way of `use`. `served` is where it is connected. */
export const getsNoHook = (analysis: Analysis, use: Node, creation: Node, served: Node): boolean =>
  followOnward(analysis, use).ends.every(
    end => end === unwrap(served) || isInTest(analysis, end) || leavesHooksAlone(analysis, end, creation),
  );

/** The value of a variable that is set in several places, where an assignment on the way to `use` decides it. */
export function assignedAbove(analysis: Analysis, use: Node): Node | undefined {
  const variable = bindingOf(use);
  const assignments = variable?.references.flatMap(one => assignmentTo(one) ?? []) ?? [];
  const before = statementsBefore(use);
  const index = before.findLastIndex(statement => assignments.some(one => parentOf(one) === statement));
  const last = assignments.find(one => parentOf(one) === before[index]);
  if (!last || last.operator !== '=' || assignments.length !== variable?.writes.length) return undefined;

  // All that may run in between, the conditions around `use` included.
  const loop = closest(use, isLoop);
  const block = parentOf(before[index]!)!;
  const between = evaluatedIn(block).filter(node => startOf(node) >= endOf(last) && endOf(node) <= startOf(use));
  const region = new Region(analysis, between);
  const waits = between.some(({ type }) => type === 'AwaitExpression' || type === 'YieldExpression');
  const isChanged = assignments.some(one => one !== last && region.has(one));
  return waits || isChanged || (loop && !contains(loop, last)) ? undefined : last.right;
}
