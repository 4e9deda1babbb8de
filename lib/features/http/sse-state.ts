// Each SSE stream is a session, so its route needs the proof that any route with sessions does.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { effectOf } from '../../mcp/effects';
import { sitesOf } from '../../mcp/handlers';
import { isLogCall, isOnlyLogged } from '../../mcp/logging';
import { bodyOf, handlerReach, isInvocation, isWrittenIn, reachOf, runsIn } from '../../mcp/reach';
import { hasStandIn } from '../../mcp/serving/connections';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import { ownerOfRead, readsOfKey } from '../../mcp/serving/session-ids';
import type { SseSite } from '../../mcp/serving/sse-sites';
import { observe, type Observation } from '../../rules/observation';
import {
  calledMember,
  changedBy,
  isCall,
  isMember,
  methodName,
  parametersOf,
  rootOf,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import { SESSION_STATE, sessionObstacles, type Parting } from '../sessions';
import type { SseRoute } from './sse-route';

/** Their middlewares keep nothing from one request to the next. */
const STATELESS_LIBRARIES = /^(express|body-parser|cors|helmet|@modelcontextprotocol\/.*)$/;

export function sseState(
  analysis: Analysis,
  serving: Serving,
  site: SseSite,
  route: SseRoute | undefined,
  parting: Parting | undefined,
): Observation[] {
  const { creation, routes } = site;
  const forMessages = route?.messages.middlewares.map(textOf) ?? [];
  const once = route?.stream.middlewares.filter(middleware => !forMessages.includes(textOf(middleware))) ?? [];
  const repeated =
    'This runs once for a stream, and would run for each 2026-07-28 request: it is not known to be harmless.';
  return [
    ...(routes.size > 0
      ? sessionObstacles(analysis, { creation, routes, servers: serving.servers, isShared: hasStandIn(site), parting })
      : []),
    ...once
      .flatMap(middleware => workOf(analysis, middleware))
      .map(work => observe(SESSION_STATE, work, repeated, 'once')),
    ...idUses(analysis, serving, site).map(use =>
      observe(SESSION_STATE, use, '2026-07-28 has no session id, so it cannot tell whose data this is.'),
    ),
  ];
}

/** What a middleware does besides looking at the request, adding to it, and refusing it. */
function workOf(analysis: Analysis, middleware: Node): Node[] {
  const { flow } = analysis;
  const functions = flow.allFunctionsOf(middleware);
  if (!Array.isArray(functions) || functions.length === 0) {
    const values = flow.knownValuesOf(middleware);
    return values.length > 0 && values.every(value => 'module' in value && STATELESS_LIBRARIES.test(value.module))
      ? []
      : [middleware];
  }
  const reach = reachOf(analysis, functions);
  const parameters = functions.flatMap(parametersOf).map(bindingOf);
  const isOfRequest = (node: Node): boolean => {
    const root = rootOf(node);
    return isCall(root) ? isOfRequest(root.callee) : !!bindingOf(root) && parameters.includes(bindingOf(root));
  };
  const isLocal = (target: Node): boolean =>
    !isMember(target) && runsIn(reach, bindingOf(target)?.identifier ?? middleware) && !!bindingOf(target);
  const isWork = (node: Node): boolean => {
    const target = changedBy(node);
    if (target) return !isOfRequest(target) && !isLocal(target);
    if (!isInvocation(node) || isOfRequest(node.callee) || isLogCall(flow, node)) return false;
    return !/^(pure|checks|varies|logs)$/.test(effectOf(analysis.flow, node).kind);
  };
  return [...reach].flatMap(runner => bodyOf(analysis, runner)).filter(isWork);
}

/** The reads of a session's id that are more than logged, or used by the route as the key of a map. */
function idUses(analysis: Analysis, serving: Serving, { value }: SseSite): Node[] {
  const { flow } = analysis;
  const isOwn = (read: Node): boolean => {
    const contexts = flow.sdkValuesOf(ownerOfRead(read), 'context');
    return contexts.length > 0
      ? reaches(analysis, serving, sitesOf(contexts), read)
      : flow.knownValuesOf(ownerOfRead(read)).includes(value);
  };
  const aliasesOf = (id: Node): Node[] | undefined => {
    const user = userOf(id);
    return bindingOf(
      id.type === 'ObjectProperty' ? id.value : user?.type === 'VariableDeclarator' ? user.id : undefined,
    )?.references;
  };
  const isKey = (id: Node): boolean => {
    const user = userOf(id);
    if (isMember(user)) return user.property === wrapped(id);
    return (
      isCall(user) &&
      user.arguments[0] === wrapped(id) &&
      /^(set|get|has|delete)$/.test(methodName(user) ?? '') &&
      flow.isOnly(calledMember(user)!.object, ({ kind }) => kind === 'map')
    );
  };
  const isHarmless = (id: Node): boolean =>
    isOnlyLogged(flow, id) || (isKey(id) && !isWrittenIn(handlerReach(analysis), id));
  return readsOfKey(analysis, 'sessionId')
    .filter(isOwn)
    .filter(read => [...closure([read], id => aliasesOf(id) ?? [])].some(id => !aliasesOf(id) && !isHarmless(id)));
}
