// Whether a server that has only SSE can answer 2026-07-28 at the same URL.
import { fact, type Analysis } from '../../mcp/analysis';
import { bodyOf } from '../../mcp/reach';
import { servings } from '../../mcp/serving/servings';
import type { SseSite } from '../../mcp/serving/sse-sites';
import { isWaived } from '../../rules/markers';
import type { Observation } from '../../rules/observation';
import { calledMember, contains, isCall, methodName, startOf, type Node } from '../../source/ast';
import { textOf } from '../../source/source-file';
import { blockersOf } from '../blockers';
import { SESSION_STATE } from '../sessions';
import { keptStoreOf } from './early-stores';
import { needsHelper, reasonToHold } from './holding';
import { connectionObstacles, SHARED_SERVER, transportObstacles, type Obstacle } from './http-obstacles';
import { missedGuards } from './sse-guards';
import { partingOf, sseListenerOf, type SseListener } from './sse-listener';
import { missedInListener } from './sse-listener-guards';
import { sseRouteOf, type SseRoute } from './sse-route';
import { sseState } from './sse-state';

export interface SsePlan {
  site: SseSite;
  /** One of these is set if the site is to serve 2026-07-28. */
  route?: SseRoute;
  listener?: SseListener;
  findings: Observation[];
}

export const ssePlans = fact((analysis): SsePlan[] =>
  servings(analysis).flatMap((serving): SsePlan[] => {
    const site = serving.sse;
    if (!site) return [];
    const route = sseRouteOf(analysis, site);
    const listener = sseListenerOf(analysis, site);
    const state = sseState(analysis, serving, site, route, listener && partingOf(analysis, listener));
    if (site.isMigrated) return [{ site, findings: state }];
    const open = analysis.project.options.serveAnyway ? [] : state.filter(({ node }) => !isWaived(node, SESSION_STATE));
    const blockers = [...blockersOf(analysis, serving), ...open.map(one => ({ ...one, holds: [serving] }))];
    const reason = reasonToHold(analysis, site.creation, blockers, obstaclesOfSse(analysis, site, route, listener));
    if (!reason && analysis.project.isWhole) return [{ site, route, listener, findings: state }];
    return [{ site, findings: [...state, reason ?? needsHelper(site.creation)] }];
  }),
);

export const servedSse = (analysis: Analysis): SsePlan[] =>
  ssePlans(analysis).filter(({ route, listener }) => route ?? listener);

function obstaclesOfSse(analysis: Analysis, site: SseSite, route?: SseRoute, listener?: SseListener): Obstacle[] {
  const { creation, value, connections } = site;
  const [store, write] = [
    keptStoreOf(analysis, site),
    writeToStream(site, listener && partingOf(analysis, listener).notTaken),
  ];
  const isShadowed =
    route &&
    textOf(route.stream.path) === textOf(route.messages.path) &&
    startOf(route.messages.call) < startOf(route.stream.call);
  const found: (Obstacle | false | undefined)[] = [
    !route && !listener && ['it has only SSE, and not as two routes of Express or two arms of a node:http listener'],
    value.site !== creation && ['its transport is a subclass, which a 2026-07-28 request would bypass'],
    connections.length === 0 && ['no connect call was found for this transport'],
    site.hasSharedServer && [SHARED_SERVER],
    ...connections.flatMap(connection => connectionObstacles(analysis, site, connection)),
    ...transportObstacles(analysis, site),
    store && ['the transport is stored at ', store, ' and never removed'],
    write && ['the route itself writes to the stream at ', write],
    isShadowed && ['the route for messages comes first, and takes every POST to the same path'],
    ...(route ? missedGuards(analysis, site, route) : []),
    ...(listener ? missedInListener(analysis, site, listener) : []),
  ];
  return found.filter(obstacle => !!obstacle);
}

function writeToStream({ creation, scope }: SseSite, notTaken: Node[] = []): Node | undefined {
  const response = creation.arguments[1];
  const begins = (call: Node): boolean =>
    /^(write|flushHeaders)$/.test(methodName(call) ?? '') ||
    (isCall(call) && methodName(call) === 'writeHead' && !/^[45]\d\d$/.test(textOf(call.arguments[0] ?? call)));
  return [...scope]
    .flatMap(bodyOf)
    .filter(call => response && begins(call) && textOf(calledMember(call)!.object) === textOf(response))
    .find(call => !notTaken.some(arm => contains(arm, call)));
}
