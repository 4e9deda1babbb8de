import { unique } from '../../collections';
import { isDeclared, isHolder } from '../../flow/values';
import { fact, isInTest, runtimeFiles } from '../../mcp/analysis';
import { isSession } from '../../mcp/serving/session-tests';
import { observe, type Observation } from '../../rules/observation';
import { calledMember, isMember, keyOf, unwrap, type Node } from '../../source/ast';
import { SESSION_MAP } from './rules';

export interface SessionStore {
  /** `map.set(id, transport)` or `map[id] = transport`. */
  node: Node;
  map: Node;
  key: Node;
  stored: Node;
}

export const sessionStores = fact((analysis): SessionStore[] => {
  const stores = runtimeFiles(analysis).flatMap(file => [
    ...file.methodCallsNamed('set').flatMap((node): SessionStore[] => {
      const [map, [key, stored]] = [calledMember(node)?.object, node.arguments];
      const isOwnMethod = analysis.flow.calleesOf(node).length > 0;
      return !isOwnMethod && map && key && stored ? [{ node, map, key, stored }] : [];
    }),
    ...file.find('AssignmentExpression').flatMap((node): SessionStore[] => {
      const target = unwrap(node.left);
      return isMember(target) && keyOf(target) === undefined
        ? [{ node, map: target.object, key: target.property, stored: node.right }]
        : [];
    }),
  ]);
  return stores.filter(({ stored }) => isSession(analysis.flow, stored));
});

/** Maps of transports by session. 2025 clients keep using them, so they hold nothing back. */
export const sessionMaps = fact((analysis): Observation[] => {
  const places = sessionStores(analysis).flatMap(({ node, map }) => {
    const made = analysis.flow
      .knownValuesOf(map)
      .flatMap(value => (isHolder(value) && !isDeclared(value) && !isInTest(analysis, value.node) ? [value.node] : []));
    return made.length > 0 ? made : [node];
  });
  const obstacle = 'Only 2025 clients use this map of transports, since 2026-07-28 has no sessions.';
  return unique(places).map(place => observe(SESSION_MAP, place, obstacle));
});
