// The records by which a route finds its sessions again. A 2026-07-28 request needs none of them.
import { closure } from '../../collections';
import { ELEMENT } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import { nextHolders, readsOfKey, ownerOfRead, requestedIds, usesOf } from '../../mcp/serving/session-ids';
import { holdsTransport, isSession } from '../../mcp/serving/session-tests';
import { calledMember, isCall, isFunction, isMember, keyOf, unwrap, type Node } from '../../source/ast';

/** The expressions that hold the id of a session that is open, which a 2026-07-28 request never has. */
const openIds = fact((analysis): Set<Node> => {
  const { flow } = analysis;
  const hooks = analysis.files
    .flatMap(file => file.find('ObjectProperty', 'ObjectMethod'))
    .filter(member => /^onsession(initialized|closed)$/.test(keyOf(member) ?? ''))
    .flatMap(member => (isFunction(member) ? [member] : flow.functionsOf(member.value)));
  const ofTransports = readsOfKey(analysis, 'sessionId').filter(read =>
    flow.is(ownerOfRead(read), 'httpTransport', 'sseTransport'),
  );
  const sources = [...hooks.flatMap(({ params }) => usesOf(params[0])), ...ofTransports, ...requestedIds(analysis)];
  return closure(sources, id => nextHolders(analysis, id));
});

/** Whether the node is a map whose values are transports, or the records that hold them. */
function isSessionMap({ flow }: Analysis, node: Node): boolean {
  const maps = flow.knownValuesOf(node).filter(({ kind }) => kind === 'map' || kind === 'object');
  return flow.propertyOf(maps, ELEMENT).some(value => holdsTransport(flow, value, 1));
}

/** Whether a change to `target`, by an assignment or a call, only notes or forgets something about an open session. */
export function keepsBooks(analysis: Analysis, change: Node, target: Node): boolean {
  const isEntry = (map: Node, key: Node | undefined): boolean =>
    key !== undefined && (openIds(analysis).has(unwrap(key)) || isSessionMap(analysis, map));
  if (isCall(change)) return isEntry(target, change.arguments[0]);
  if (!isMember(target)) return false;
  const object = unwrap(target.object);
  if (target.computed && isEntry(object, target.property)) return true;
  const isRecord =
    object.type !== 'ThisExpression' &&
    !isSessionMap(analysis, object) &&
    !analysis.flow.is(object, 'httpTransport', 'sseTransport');
  return (isRecord && isSession(analysis.flow, object)) || keepsBooks(analysis, change, object);
}

/** `sessions.size`, or the length of its keys. */
export function countsSessions(analysis: Analysis, node: Node): boolean {
  if (!isMember(node) || !/^(size|length)$/.test(keyOf(node) ?? '')) return false;
  const object = unwrap(node.object);
  const sources = [object, ...(isCall(object) ? [...object.arguments, calledMember(object)?.object ?? object] : [])];
  return sources.some(source => isSessionMap(analysis, source));
}
