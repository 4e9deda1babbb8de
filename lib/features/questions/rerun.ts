// On 2026-07-28 a handler starts over for each answer. This finds the code that then runs again, and judges it.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { effectOf } from '../../mcp/effects';
import { isOnlyFor2025 } from '../../mcp/era-guards';
import type { Flow } from '../../mcp/flow/flow';
import { isFreshObject, isLocalChange } from '../../mcp/local-changes';
import { isOnlyLogged } from '../../mcp/logging';
import { bodyOf, isInvocation, type Runnable } from '../../mcp/reach';
import { runBy } from '../../mcp/runs';
import {
  alwaysLeaves,
  changedBy,
  evaluatedIn,
  isBlock,
  methodName,
  parentOf,
  type Invocation,
  type Node,
} from '../../source/ast';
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

/** Of the SDK's and the helper file's calls: errors, reads of the client's identity, and what an earlier run wrote. */
function isHarmlessInSdk(flow: Flow, call: Invocation): boolean {
  const name = flow.sdkName(call.callee) ?? methodName(call) ?? '';
  return (
    /Error$|^getClient(Capabilities|Version)$|^isInputRequiredResult$/.test(name) ||
    Object.values(KINDS).some(({ helper }) => helper === name)
  );
}

function isHarmlessCall(analysis: Analysis, call: Invocation): boolean {
  const { flow } = analysis;
  const { kind, target } = effectOf(analysis.flow, call);
  if (target) return isFreshObject(target);
  if (kind === 'sdk') return isHarmlessInSdk(flow, call);
  // A question that differs each time would never find its answer.
  if (kind === 'varies') return isOnlyLogged(flow, call);
  // In a handler, a file that is appended to may be the very data that the tool keeps.
  if (kind === 'logs') return !/^(node:)?fs\b/.test(flow.importOf(call.callee)?.module ?? '');
  return kind === 'pure' || kind === 'checks';
}

function isHarmless(analysis: Analysis, node: Node): boolean {
  const target = changedBy(node);
  if (target) return isLocalChange(target);
  return isInvocation(node) ? isHarmlessCall(analysis, node) : node.type !== 'TaggedTemplateExpression';
}

/** Whether all that runs up to the exit may run again. `replayed` are the calls that will give the same answer again. */
export function mayRunAgain(analysis: Analysis, exit: Exit, replayed: Set<Node>): boolean {
  const calledIn = (nodes: Node[]): Runnable[] => nodes.flatMap(node => runBy(analysis, node));
  const own = runUpTo(exit).flatMap(evaluatedIn);
  const called = closure(calledIn(own), runner => calledIn(bodyOf(runner)));
  return [...own, ...[...called].flatMap(bodyOf)].every(
    node => replayed.has(node) || isHarmless(analysis, node) || isOnlyFor2025(analysis.flow, node),
  );
}
