import { unique } from '../../collections';
import { observe, type Observation } from '../../rules/observation';
import { calledMember, isMember, keyOf, methodName, unwrap, type Node } from '../../source/ast';
import { fact, runtimeFiles } from '../analysis';
import type { Flow } from '../flow/flow';
import { isDeclared, isHolder, isSdk, type Value } from '../flow/values';

/** Whether the value is an HTTP transport, or has one at most `depth` properties down. */
export function holdsTransport(flow: Flow, value: Value, depth = 2): boolean {
  if (isSdk(value, 'httpTransport')) return true;
  const isData = isHolder(value) && ['object', 'map', 'instance'].includes(value.kind);
  return (
    depth > 0 && isData && flow.propertyOf([value], undefined).some(field => holdsTransport(flow, field, depth - 1))
  );
}

export interface SessionStore {
  /** `map.set(id, transport)` or `map[id] = transport`. */
  node: Node;
  map: Node;
  stored: Node;
}

export const sessionStores = fact((analysis): SessionStore[] => {
  const stores = runtimeFiles(analysis).flatMap(file => [
    ...file.calls.flatMap((node): SessionStore[] => {
      const [map, stored] = [calledMember(node)?.object, node.arguments[1]];
      return methodName(node) === 'set' && map && stored ? [{ node, map, stored }] : [];
    }),
    ...file.find('AssignmentExpression').flatMap((node): SessionStore[] => {
      const target = unwrap(node.left);
      return isMember(target) && keyOf(target) === undefined ? [{ node, map: target.object, stored: node.right }] : [];
    }),
  ]);
  return stores.filter(({ stored }) =>
    analysis.flow.valuesOf(stored).some(value => holdsTransport(analysis.flow, value, 1)),
  );
});

/** Maps of transports by session. 2025 clients keep using them, so they hold nothing back. */
export const sessionMaps = fact((analysis): Observation[] => {
  const places = sessionStores(analysis).flatMap(({ node, map }) => {
    const made = analysis.flow
      .valuesOf(map)
      .flatMap(value => (isHolder(value) && !isDeclared(value) ? [value.node] : []));
    return made.length > 0 ? made : [node];
  });
  const obstacle = 'Only 2025 clients use this map of transports, since 2026-07-28 has no sessions.';
  return unique(places).map(place => observe('session-state', place, obstacle, 'map'));
});
