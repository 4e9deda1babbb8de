// The records by which a route finds its sessions again. A 2026-07-28 request needs none of them.
import { closure } from '../../collections';
import { ELEMENT } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import {
  isAsyncStore,
  nextHolders,
  readsOfKey,
  ownerOfRead,
  requestedIds,
  usesOf,
} from '../../mcp/serving/session-ids';
import { holdsTransport, isSession, isSessionValue } from '../../mcp/serving/session-tests';
import {
  calledMember,
  evaluatedIn,
  isCall,
  isFunction,
  isMember,
  keyOf,
  memberOn,
  methodName,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';

/** The expressions that hold the id of a session that is open, which a 2026-07-28 request never has. */
const openIds = fact((analysis): Set<Node> => {
  const { flow } = analysis;
  const hooks = analysis.files
    .flatMap(file => file.propertiesNamed(/^onsession(initialized|closed)$/))
    .filter(member => member.type === 'ObjectProperty' || member.type === 'ObjectMethod')
    .flatMap(member => (isFunction(member) ? [member] : flow.functionsOf(member.value)));
  const ofTransports = readsOfKey(analysis, 'sessionId').filter(read =>
    flow.is(ownerOfRead(read), 'httpTransport', 'sseTransport'),
  );
  const sources = [...hooks.flatMap(({ params }) => usesOf(params[0])), ...ofTransports, ...requestedIds(analysis)];
  return closure(sources, id => nextHolders(analysis, id));
});

export const isOfOpenSession = (analysis: Analysis, node: Node): boolean =>
  openIds(analysis).has(node) || (node.type === 'Identifier' && isSession(analysis.flow, node));

/** Whether the node is a map whose values are transports, or the records that hold them. */
function isSessionMap({ flow }: Analysis, node: Node): boolean {
  const maps = flow.knownValuesOf(node).filter(({ kind }) => kind === 'map' || kind === 'object');
  const candidates = maps.filter(map => holdsTransport(flow, map));
  return flow.propertyOf(candidates, ELEMENT).some(value => isSessionValue(flow, value));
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

/** Whether the map of sessions is counted or gone through here, and not just asked for one entry. */
export function surveysSessions(analysis: Analysis, node: Node): boolean {
  if (!(bindingOf(node) || isMember(node)) || !isSessionMap(analysis, node)) return false;
  const [member, user] = [memberOn(node), userOf(node)];
  if (member) return !member.computed && !/^(get|has|hasOwnProperty|set|delete)$/.test(keyOf(member) ?? '');
  if (isCall(user) && analysis.flow.sdkName(user.callee) === 'listenersOf') return false;
  if (isCall(user)) return analysis.flow.calleesOf(user).length === 0 && !methodName(user)?.startsWith('hasOwn');
  return /^(SpreadElement|ForOfStatement|ForInStatement)$/.test(user?.type ?? '');
}

/** Whether the call gives handlers, through an AsyncLocalStorage, something that is found by the session's id. */
export function passesSessionOn(analysis: Analysis, call: Node): boolean {
  const { flow } = analysis;
  const store = isCall(call) && methodName(call) === 'run' ? call.arguments[0] : undefined;
  if (!store || !flow.knownValuesOf(calledMember(call)?.object).some(isAsyncStore)) return false;
  const sourcesOf = (node: Node): Node[] => {
    const variable = bindingOf(node);
    const places =
      variable?.declaration.type === 'VariableDeclarator' ? [variable.declaration, ...variable.writes] : [];
    return places.flatMap(evaluatedIn);
  };
  const isLookUp = (node: Node): boolean => {
    const keys = isCall(node) ? node.arguments : isMember(node) && node.computed ? [node.property] : [];
    return !openIds(analysis).has(node) && keys.some(key => openIds(analysis).has(unwrap(key)));
  };
  return [...closure(evaluatedIn(store), sourcesOf)].some(isLookUp);
}
