// Whether a server that has only SSE can answer 2026-07-28 at the same URL.
import { fact, type Analysis } from '../../mcp/analysis';
import { bodyOf } from '../../mcp/reach';
import { servings } from '../../mcp/serving/servings';
import type { SseSite } from '../../mcp/serving/sse-sites';
import { isWaived } from '../../rules/markers';
import type { Observation } from '../../rules/observation';
import { calledMember, isCall, methodName, startOf, type Node } from '../../source/ast';
import { textOf } from '../../source/source-file';
import { blockersOf } from '../blockers';
import { SESSION_STATE } from '../sessions';
import { keptStoreOf } from './early-stores';
import { needsHelper, reasonToHold } from './holding';
import { connectionObstacles, SHARED_SERVER, transportObstacles, type Obstacle } from './http-obstacles';
import { missedGuards } from './sse-guards';
import { sseRouteOf, type SseRoute } from './sse-route';
import { sseState } from './sse-state';

export interface SsePlan {
  site: SseSite;
  /** Set if the route is to be added. */
  route?: SseRoute;
  findings: Observation[];
}

export const ssePlans = fact((analysis): SsePlan[] =>
  servings(analysis).flatMap((serving): SsePlan[] => {
    const site = serving.sse;
    if (!site) return [];
    const route = sseRouteOf(analysis, site);
    const state = sseState(analysis, serving, site, route);
    if (site.isMigrated) return [{ site, findings: state }];
    const open = analysis.project.options.serveAnyway ? [] : state.filter(({ node }) => !isWaived(node, SESSION_STATE));
    const blockers = [...blockersOf(analysis, serving), ...open.map(one => ({ ...one, holds: [serving] }))];
    const reason = reasonToHold(analysis, site.creation, blockers, obstaclesOfSse(analysis, site, route));
    if (!reason && analysis.project.isWhole) return [{ site, route, findings: state }];
    return [{ site, findings: [...state, reason ?? needsHelper(site.creation)] }];
  }),
);

function obstaclesOfSse(analysis: Analysis, site: SseSite, route: SseRoute | undefined): Obstacle[] {
  const { creation, value, connections } = site;
  const [store, write] = [keptStoreOf(analysis, site), writeToStream(analysis, site)];
  const isShadowed =
    route &&
    textOf(route.stream.path) === textOf(route.messages.path) &&
    startOf(route.messages.call) < startOf(route.stream.call);
  const found: (Obstacle | false | undefined)[] = [
    !route && ['it has only SSE, and not as one Express route for the stream beside one for its messages'],
    value.site !== creation && ['its transport is a subclass, which a 2026-07-28 request would bypass'],
    connections.length === 0 && ['no connect call was found for this transport'],
    site.hasSharedServer && [SHARED_SERVER],
    ...connections.flatMap(connection => connectionObstacles(analysis, site, connection)),
    ...transportObstacles(analysis, site),
    store && ['the transport is stored at ', store, ' and never removed'],
    write && ['the route itself writes to the stream at ', write],
    isShadowed && ['the route for messages comes first, and takes every POST to the same path'],
    ...(route ? missedGuards(analysis, site, route) : []),
  ];
  return found.filter(obstacle => !!obstacle);
}

function writeToStream(analysis: Analysis, { creation, scope }: SseSite): Node | undefined {
  const response = creation.arguments[1];
  const begins = (call: Node): boolean =>
    /^(write|flushHeaders)$/.test(methodName(call) ?? '') ||
    (isCall(call) && methodName(call) === 'writeHead' && !/^[45]\d\d$/.test(textOf(call.arguments[0] ?? call)));
  return [...scope]
    .flatMap(runner => bodyOf(analysis, runner))
    .find(call => response && begins(call) && textOf(calledMember(call)!.object) === textOf(response));
}
