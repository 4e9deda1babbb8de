// On 2026-07-28 a handler starts over for each answer. This finds the code that then runs again, and judges it.
import type { Analysis } from '../../mcp/analysis';
import { isOnlyFor2025 } from '../../mcp/era-guards';
import { isInvocation } from '../../mcp/reach';
import { Region } from '../../mcp/repeatable';
import { alwaysLeaves, isBlock, methodName, parentOf, unwrap, type Node } from '../../source/ast';
import type { Exit } from './exits';
import { KINDS } from './questions';

/** The parts of a statement that can have run when control gets past it. */
function passedThrough(statement?: Node | null): Node[] {
  if (!statement || alwaysLeaves(statement)) return [];
  if (statement.type === 'BlockStatement') return statement.body.flatMap(passedThrough);
  if (statement.type !== 'IfStatement') return [statement];
  return [statement.test, ...passedThrough(statement.consequent), ...passedThrough(statement.alternate)];
}

function endsCase(last?: Node): boolean {
  if (last?.type === 'BlockStatement') return endsCase(last.body.at(-1));
  return last?.type === 'BreakStatement' || alwaysLeaves(last);
}

const before = <T extends Node>(list: T[], item: Node): T[] => list.slice(0, list.indexOf(item as T));

/** What `parent` runs on the way to `child`, or on a return from it. */
function runAround(parent: Node, child: Node): Node[] {
  if (isBlock(parent)) return before(parent.body, child).flatMap(passedThrough);
  if (parent.type === 'SwitchCase') return before(parent.consequent, child).flatMap(passedThrough);
  if (parent.type === 'IfStatement') return [parent.test];
  if (parent.type === 'CatchClause') return parent.param ? [parent.param] : [];
  if (parent.type === 'TryStatement')
    return [child === parent.handler ? parent.block : [], parent.finalizer ?? []].flat();
  if (parent.type !== 'SwitchStatement') return [];
  const earlier = before(parent.cases, child);
  const fallingThrough = earlier.slice(earlier.findLastIndex(({ consequent }) => endsCase(consequent.at(-1))) + 1);
  return [parent.discriminant, ...parent.cases.flatMap(({ test }) => test ?? []), ...fallingThrough];
}

function runUpTo({ call, statement, fn }: Exit): Node[] {
  const nodes: Node[] = [...fn.params, call.callee, ...call.arguments];
  for (let child = statement; child !== fn.body; child = parentOf(child)!)
    nodes.push(...runAround(parentOf(child)!, child));
  return nodes;
}

/** What an earlier run of this transform wrote. */
const WRITTEN = new Set(['isInputRequiredResult', ...Object.values(KINDS).map(({ helper }) => helper)]);

/** Whether all that runs up to the exit may run again. `replayed` are the calls that will give the same answer again. */
export function mayRunAgain(analysis: Analysis, exit: Exit, replayed: Set<Node>): boolean {
  const { flow } = analysis;
  const region = new Region(analysis, runUpTo(exit));
  const isAllowed = (node: Node): boolean =>
    node.type === 'ThrowStatement' ||
    (isInvocation(node) &&
      (replayed.has(node) ||
        WRITTEN.has(flow.sdkName(node.callee) ?? '') ||
        /^getClient(Capabilities|Version)$/.test(methodName(node) ?? '') ||
        isOnlyFor2025(flow, node)));
  // A question that differs each time would never find its answer.
  const varies = (node: Node): boolean =>
    isInvocation(node) && /^(Date|Math\.random)\b/.test(flow.globalName(node.callee) ?? '');
  const waits = (node: Node): boolean => node.type === 'AwaitExpression' && !isAllowed(unwrap(node.argument));
  return !region.oneTimeWork(isAllowed) && !region.nodes.some(node => varies(node) || waits(node));
}
