import { groupBy, words } from '../../collections';
import { isDeclared, isHolder, type Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { MUTATORS } from '../../mcp/pure';
import { bodyOf, constructions, reachOf, runsIn, type Runnable } from '../../mcp/reach';
import { methodCalls } from '../../mcp/serving/blocker';
import { lastingStoreOf } from '../../mcp/serving/request-scope';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import {
  calledMember,
  changedBy,
  enclosingFunction,
  isCall,
  isMember,
  methodName,
  rootOf,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, textOf } from '../../source/source-file';

const CHANGES_SERVER = words(
  'tool prompt resource registerTool registerPrompt registerResource enable disable update remove',
);

/** The functions that run while one of the serving's handlers does. */
export function handlersBehind(analysis: Analysis, serving: Serving): Set<Runnable> {
  const own = analysis.handlers.filter(({ servers, node }) => reaches(analysis, serving, servers, node));
  return reachOf(
    analysis,
    own.flatMap(({ functions }) => functions),
  );
}

/** Handlers that change the server's own lists, which each new instance starts afresh. */
export function serverChanges(analysis: Analysis, serving: Serving): Node[] {
  const inHandlers = handlersBehind(analysis, serving);
  return methodCalls(analysis)
    .filter(({ name, role, call }) => CHANGES_SERVER.has(name) && role !== 'client' && runsIn(inHandlers, call))
    .filter(({ servers, call }) => reaches(analysis, serving, servers, call))
    .map(({ call }) => call);
}

/** The variables and objects that `handlers` change, among those that are made anew with each server. */
export function changedState(analysis: Analysis, handlers: Set<Runnable>, isMade: (place: Node) => boolean): Node[] {
  const { flow } = analysis;
  // What a handler makes for itself is not state, even if set-up runs the same code.
  const isOwn = (place: Node): boolean => isMade(place) && !runsIn(handlers, place);
  const isOwnValue = (value: Value): boolean => {
    if (value.kind === 'foreign') return value.node !== undefined && isOwn(value.node);
    if (!isHolder(value) || isDeclared(value) || lastingStoreOf(analysis, isMade, value)) return false;
    return (value.kind === 'instance' ? (constructions(analysis).get(value.node) ?? []) : [value.node]).some(isOwn);
  };
  const stateChangedBy = (node: Node): Node[] => {
    const target = changedBy(node);
    const variable = bindingOf(target);
    if (variable) return isOwn(variable.identifier) ? [variable.identifier] : [];
    const iterator = methodName(node) === 'next' ? bindingOf(calledMember(node)?.object) : undefined;
    if (iterator && isOwn(iterator.identifier)) return [iterator.identifier];
    const object = isMember(target) ? target.object : mutatedBy(flow, node);
    if (!object || isInConstructor(node) || !flow.knownValuesOf(object).some(isOwnValue)) return [];
    const root = bindingOf(rootOf(object));
    return [root && root.kind !== 'param' && isOwn(root.identifier) ? root.identifier : (target ?? object)];
  };
  const changed = [...handlers].flatMap(runner => bodyOf(analysis, runner)).flatMap(stateChangedBy);
  // One TODO for each field is enough, however many places change it.
  const keyFor = (node: Node): Node | string => (isMember(node) ? `${fileOf(node).path} ${textOf(node)}` : node);
  return [...groupBy(changed, keyFor).values()].map(places => places[0]!);
}

function isInConstructor(node: Node): boolean {
  const fn = enclosingFunction(node);
  return fn?.type === 'ClassMethod' && fn.kind === 'constructor';
}

/** The collection that a call changes. What a library's `add` or `delete` promises is a request to its service. */
function mutatedBy(flow: Flow, call: Node): Node | undefined {
  if (!isCall(call)) return undefined;
  if (flow.globalName(call.callee) === 'Object.assign') return call.arguments[0];
  const [receiver, name = ''] = [calledMember(call)?.object, methodName(call)];
  if (!MUTATORS.has(name) || flow.calleesOf(call).length > 0) return undefined;
  const isWaitedFor = /^(AwaitExpression|YieldExpression|ReturnStatement|Arrow)/.test(userOf(call)?.type ?? '');
  return isWaitedFor && flow.knownValuesOf(receiver).some(({ kind }) => kind === 'foreign') ? undefined : receiver;
}
