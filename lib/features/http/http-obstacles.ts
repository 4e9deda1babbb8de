// What keeps an HTTP site from serving 2026-07-28 because of how it is written, whatever its handlers do.
import { closure, groupBy } from '../../collections';
import { Unknown } from '../../flow/unknown';
import type { Analysis } from '../../mcp/analysis';
import { bodyOf, calledBy, reachOf, runnerOf, runsIn } from '../../mcp/reach';
import { methodCalls } from '../../mcp/serving/blocker';
import type { Connection } from '../../mcp/serving/connections';
import { httpSites, type HttpSite } from '../../mcp/serving/http-sites';
import { callersWithin } from '../../mcp/serving/request-scope';
import type { Observation } from '../../rules/observation';
import {
  assignmentTo,
  calledMember,
  contains,
  enclosingFunction,
  endOf,
  keyOf,
  parentOf,
  startOf,
  statementOf,
  userOf,
  type Call,
  type Member,
  type Node,
} from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { dormantCloseHook } from './close-hooks';
import { earlyStoreOf } from './early-stores';
import { boundHandlesOf, canConnectEachRequest } from './one-transport';
import { publicAccessTo } from './public-servers';
import { escapesOf, membersOn } from './transport-uses';

/** The rest of a sentence that says why a site serves only 2025 clients. */
export type Obstacle = Observation['obstacle'];

/** What a Streamable HTTP site and an SSE site have in common. */
type TransportSite = Pick<HttpSite, 'value' | 'connections' | 'scope'> &
  Partial<Pick<HttpSite, 'hasSessions' | 'hasOneTransport' | 'handles'>>;

export const SHARED_SERVER = 'its server answers many requests, and 2026-07-28 needs a new one for each';
const NEEDS_CONNECTION = /^(send\w*|notification|request|ping|elicitInput|createMessage|listRoots)$/;

/** All of them at once, so that a person learns in the first run what the whole job is. */
export function obstaclesOf(analysis: Analysis, site: HttpSite): Obstacle[] {
  const { creation, value, connections, handles, hasOneTransport } = site;
  const isStandIn = canConnectEachRequest(analysis, site);
  const isHandled = handles.length > 0 || boundHandlesOf(analysis, site).length > 0;
  const lost =
    site.hasSessions || isStandIn ? undefined : handles.find(handle => mayGetAnyTransport(analysis, site, handle));
  const store = earlyStoreOf(analysis, site);
  const hook = dormantCloseHook(analysis, site);
  const found: (Obstacle | false | undefined)[] = [
    value.site !== creation && ['its transport is a subclass, which a 2026-07-28 request would bypass'],
    connections.length === 0 && ['no connect call was found for this transport'],
    !isHandled && ['no handleRequest call was found for this transport'],
    isHandled &&
      hasOneTransport &&
      !isStandIn && ['one transport answers all requests, and 2026-07-28 needs a new server for each'],
    !hasOneTransport && site.hasSharedServer && [SHARED_SERVER],
    lost && ['the transport that gets the request at ', lost, ' may be one for all requests'],
    ...connections.flatMap(connection =>
      connectionObstacles(analysis, site, isStandIn ? { ...connection, shared: connection.server } : connection),
    ),
    ...transportObstacles(analysis, site),
    store && ['the transport is stored at ', store, ' even if no session opens, as on 2026-07-28 none does'],
    hook && ['the route never runs the close hook at ', hook, ', and each 2026-07-28 request would'],
  ];
  return found.filter(obstacle => !!obstacle);
}

/** A call that sessions use too finds their transports in a map, which may be a library's. */
const mayGetAnyTransport = (analysis: Analysis, site: HttpSite, handle: Call): boolean =>
  analysis.flow.valuesOf(calledMember(handle)?.object ?? handle) instanceof Unknown &&
  !httpSites(analysis).some(other => other !== site && other.hasSessions && other.handles.includes(handle));

/** What is done to the transport that a 2026-07-28 request, which has one of its own, would miss. */
export function transportObstacles(analysis: Analysis, site: TransportSite): Obstacle[] {
  const hooks = membersOn(analysis, site.value).filter(member => isBypassed(analysis, site, member));
  return [
    ...[...groupBy(hooks, keyOf).values()].map(([hook]) => [
      'a 2026-07-28 request would bypass the transport hook at ',
      hook!,
    ]),
    ...escapesOf(analysis, site.value).map(call => ['the transport is handed to code that is out of sight at ', call]),
  ];
}

export function connectionObstacles(analysis: Analysis, site: TransportSite, connection: Connection): Obstacle[] {
  const { call, server, shared, servers, isMigrated } = connection;
  // What cannot be followed to its `new` may be one server for all requests.
  const made = analysis.flow.valuesOf(shared ?? server);
  // A stand-in is new each time. With sessions, the proof still has to see the handlers.
  const isInSight = (!!shared && site.hasSessions === false) || (servers.some(Boolean) && !(made instanceof Unknown));
  const lostAt = made instanceof Unknown && !contains(call, made.node) ? [': ', made.node, ` ${made.reason}`] : [];
  const isPlain = call.type === 'CallExpression' && server.type !== 'Super' && call.arguments.length === 1;
  const access = shared && site.hasSessions !== false ? publicAccessTo(analysis, shared) : undefined;
  const early = !site.hasOneTransport && earlyUseOf(analysis, site, call);
  const found: (Obstacle | false | undefined)[] = [
    !analysis.project.canEdit(fileOf(call).path) && ['the connect call at ', call, ' is outside this run'],
    !isInSight && ['the server that is connected at ', call, ' is made out of sight', ...lostAt],
    access && ['other packages can add handlers through ', access, ', and those may depend on a session'],
    !isPlain && !isMigrated && ['the connect call at ', call, ' is not a plain one'],
    early && ['the code at ', early, ' needs the connection before the request shows its era'],
  ];
  return found.filter(obstacle => !!obstacle);
}

/** A message that the route itself sends once the server is connected. */
function earlyUseOf(analysis: Analysis, site: TransportSite, connect: Node): Node | undefined {
  const awaitsHandle = (fn: Node): boolean =>
    !!site.handles?.some(handle => runnerOf(handle) === fn && userOf(handle)?.type === 'AwaitExpression');
  const answers = (node: Node): boolean => {
    const callees = analysis.flow.calleesOf(node);
    return !!site.handles?.some(handle => handle === node) || (callees.length > 0 && callees.every(awaitsHandle));
  };
  const later = [...closure([connect], node => callersWithin(analysis, site.scope, node))].flatMap(place => {
    const runner = runnerOf(place);
    const after = runner ? bodyOf(runner).filter(node => startOf(node) >= endOf(place)) : [];
    // Once the request is answered, its era is known.
    const answer = after.find(node => answers(node) && isAwaitedBeside(node, place));
    return answer ? after.filter(node => startOf(node) < endOf(answer)) : after;
  });
  const called = closure(calledBy(analysis, later), runner => calledBy(analysis, bodyOf(runner)));
  return methodCalls(analysis).find(
    ({ call, name, role }) =>
      NEEDS_CONNECTION.test(name) &&
      ['server', 'mcpServer', 'httpTransport', 'sseTransport'].includes(role) &&
      (later.includes(call) || runsIn(called, call)),
  )?.call;
}

const isAwaitedBeside = (call: Node, other: Node): boolean =>
  userOf(call)?.type === 'AwaitExpression' && parentOf(statementOf(call)) === parentOf(statementOf(other));

function isBypassed(analysis: Analysis, site: TransportSite, member: Member): boolean {
  const [key = '', assignment] = [keyOf(member), assignmentTo(member)];
  if (key !== 'onmessage')
    return /^(_|start$)/.test(key) || (!!assignment && /^(send|handleRequest|handlePostMessage|sessionId)$/.test(key));
  // The SDK calls a hook that it finds at `connect` ahead of its own, and so does the dual-era transport.
  const hooks = assignment && analysis.flow.allFunctionsOf(assignment.right);
  if (!hooks || hooks instanceof Unknown || !isBeforeConnect(analysis, site, member)) return true;
  const inHook = reachOf(analysis, hooks);
  return membersOn(analysis, site.value).some(use => runsIn(inHook, use) && keyOf(use) !== 'sessionId');
}

/** Whether the node runs ahead of each `connect`: in the same function, or in one that is called there. */
function isBeforeConnect(analysis: Analysis, site: TransportSite, node: Node, seen = new Set<Node>()): boolean {
  const own = site.connections.filter(({ call }) => enclosingFunction(call) === enclosingFunction(node));
  if (own.length > 0)
    return own.length === site.connections.length && own.every(({ call }) => startOf(node) < startOf(call));
  if (seen.has(node) || enclosingFunction(node)?.async) return false;
  const calls = callersWithin(analysis, site.scope, node);
  return calls.length > 0 && calls.every(call => isBeforeConnect(analysis, site, call, seen.add(node)));
}
