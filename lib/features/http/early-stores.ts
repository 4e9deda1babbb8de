import { closure } from '../../collections';
import { isDeclared, isHolder } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { bodyOf, reachOf, runsIn } from '../../mcp/reach';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { callersWithin } from '../../mcp/serving/request-scope';
import { issuedIds, nextHolders, requestedIds } from '../../mcp/serving/session-ids';
import type { SseSite } from '../../mcp/serving/sse-sites';
import {
  ancestorsOf,
  assignmentTo,
  calledMember,
  contains,
  descendantsOf,
  isCall,
  isMember,
  keyOf,
  methodName,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { sessionStores, type SessionStore } from '../sessions';
import { membersOn } from './transport-uses';

/** Where a transport that served one 2026-07-28 request would stay in a map, to leak or to be found again. */
export function earlyStoreOf(analysis: Analysis, site: HttpSite): Node | undefined {
  return sessionStores(analysis).find(store => storesEarly(analysis, site, store))?.node;
}

export const isSameMap = ({ flow }: Analysis, a: Node, b: Node): boolean =>
  flow.knownValuesOf(a).some(value => isHolder(value) && !isDeclared(value) && flow.knownValuesOf(b).includes(value));

/** Where an SSE transport goes into a map that no callback of its route takes it out of. */
export function keptStoreOf(analysis: Analysis, site: SseSite): Node | undefined {
  const hooks = membersOn(analysis, site.value).flatMap(member =>
    analysis.flow.functionsOf(keyOf(member) === 'onclose' ? assignmentTo(member)?.right : undefined),
  );
  const removals = [...reachOf(analysis, [...site.scope, ...hooks])]
    .flatMap(bodyOf)
    .flatMap(node => removalAt(node) ?? []);
  return sessionStores(analysis).find(
    ({ node, map }) => runsIn(site.scope, node) && !removals.some(removal => isSameMap(analysis, removal.map, map)),
  )?.node;
}

/** `map.delete(key)` or `delete map[key]`. */
function removalAt(node: Node): { map: Node; key?: Node } | undefined {
  if (isCall(node))
    return methodName(node) === 'delete' ? { map: calledMember(node)!.object, key: node.arguments[0] } : undefined;
  const target = node.type === 'UnaryExpression' && node.operator === 'delete' ? unwrap(node.argument) : undefined;
  return target?.type === 'MemberExpression' ? { map: target.object, key: target.property } : undefined;
}

function storesEarly(analysis: Analysis, site: HttpSite, store: SessionStore): boolean {
  const { flow } = analysis;
  const stored = flow.knownValuesOf(store.stored);
  if (![...stored, ...flow.propertyOf(stored, undefined)].includes(site.value)) return false;
  if (!runsIn(site.scope, store.node) || isOnlyForSessions(analysis, site, store.node)) return false;
  return !isRemovedOnClose(analysis, site, store);
}

/** In `onsessioninitialized`, under a test of the transport's id, or called only from such places. */
function isOnlyForSessions(analysis: Analysis, site: HttpSite, node: Node, seen = new Set<Node>()): boolean {
  const { flow } = analysis;
  const hooks = flow.propertyOf(flow.knownValuesOf(site.creation.arguments[0]), 'onsessioninitialized');
  const isOwnId = (part: Node): boolean => {
    const read = definitionOf(part);
    return keyOf(read) === 'sessionId' && isMember(read) && flow.is(read.object, 'httpTransport');
  };
  const isGuard = (ancestor: Node): boolean =>
    hooks.some(hook => hook.kind === 'function' && hook.node === ancestor) ||
    (ancestor.type === 'IfStatement' &&
      contains(ancestor.consequent, node) &&
      descendantsOf(ancestor.test).some(isOwnId));
  if (seen.has(node) || ancestorsOf(node).some(isGuard)) return true;
  const calls = callersWithin(analysis, site.scope, node);
  return calls.length > 0 && calls.every(call => isOnlyForSessions(analysis, site, call, seen.add(node)));
}

/** The key is an id that the route made up, and the transport's `onclose` deletes it again. */
function isRemovedOnClose(analysis: Analysis, site: HttpSite, { key }: SessionStore): boolean {
  const { flow } = analysis;
  const ids = closure(issuedIds(analysis, site), id => nextHolders(analysis, id));
  if (!ids.has(unwrap(key)) || requestedIds(analysis).has(unwrap(key)) || !bindingOf(key)) return false;
  return membersOn(analysis, site.value)
    .filter(member => keyOf(member) === 'onclose')
    .flatMap(member => flow.functionsOf(assignmentTo(member)?.right))
    .flatMap(bodyOf)
    .some(node => bindingOf(removalAt(node)?.key) === bindingOf(key));
}
