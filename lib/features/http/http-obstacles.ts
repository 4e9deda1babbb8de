// What keeps an HTTP site from serving 2026-07-28 because of how it is written, whatever its handlers do.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { callbackOnlyLogs } from '../../mcp/logging';
import { bodyOf, calledBy, runnerOf, runsIn } from '../../mcp/reach';
import { methodCalls } from '../../mcp/serving/blocker';
import type { Connection } from '../../mcp/serving/connections';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { callersWithin, lastingStoreOf } from '../../mcp/serving/request-scope';
import type { Observation } from '../../rules/observation';
import { assignmentTo, enclosingFunction, endOf, keyOf, startOf, type Member, type Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { earlyStoreOf } from './early-stores';
import { escapeOf, membersOn } from './transport-uses';

/** The rest of a sentence that says why a site serves only 2025 clients. */
export type Obstacle = Observation['obstacle'];

const NEEDS_CONNECTION = /^(send\w*|notification|request|ping|elicitInput|createMessage|listRoots)$/;

export function obstacleOf(analysis: Analysis, site: HttpSite): Obstacle | undefined {
  const { creation, value, connections, handles, scope } = site;
  if (value.site !== creation) return ['its transport is a subclass, which a 2026-07-28 request would bypass'];
  if (connections.length === 0) return ['no connect call was found for this transport'];
  if (handles.length === 0) return ['no handleRequest call was found for this transport'];
  if (scope.size === 0 || lastingStoreOf(analysis, place => runsIn(scope, place), value)) {
    return ['one transport answers all requests, and 2026-07-28 needs a new server for each'];
  }
  if (site.hasSharedServer) return ['its server answers many requests, and 2026-07-28 needs a new one for each'];

  const ofConnection = connections.map(connection => connectionObstacle(analysis, site, connection)).find(Boolean);
  if (ofConnection) return ofConnection;
  const hook = membersOn(analysis, value).find(member => isHook(analysis, site, member));
  if (hook) return ['a 2026-07-28 request would bypass the transport hook at ', hook];
  const escape = escapeOf(analysis, value);
  if (escape) return ['the transport is handed to code that is out of sight at ', escape];
  const store = earlyStoreOf(analysis, site);
  return store && ['the transport is stored at ', store, ' even if no session opens, as on 2026-07-28 none does'];
}

function connectionObstacle(analysis: Analysis, site: HttpSite, connection: Connection): Obstacle | undefined {
  const { call, server, servers } = connection;
  if (!analysis.project.canEdit(fileOf(call).path)) return ['the connect call at ', call, ' is outside this run'];
  // Without sessions, a server that only its type tells of has no state to lose.
  if (servers.length === 0 || (site.hasSessions && servers.includes(undefined))) {
    return ['the server that is connected at ', call, ' is made out of sight'];
  }
  if (call.type !== 'CallExpression' || server.type === 'Super' || call.arguments.length !== 1) {
    return connection.isMigrated ? undefined : ['the connect call at ', call, ' is not a plain one'];
  }
  const early = earlyUseOf(analysis, site, call);
  return early && ['the code at ', early, ' needs the connection before the request shows its era'];
}

/** A message that the route itself sends once the server is connected. */
function earlyUseOf(analysis: Analysis, site: HttpSite, connect: Node): Node | undefined {
  const later = [...closure([connect], node => callersWithin(analysis, site.scope, node))].flatMap(place => {
    const runner = runnerOf(place);
    return runner ? bodyOf(analysis, runner).filter(node => startOf(node) >= endOf(place)) : [];
  });
  const called = closure(calledBy(analysis, later), runner => calledBy(analysis, bodyOf(analysis, runner)));
  return methodCalls(analysis).find(
    ({ call, name, role }) =>
      NEEDS_CONNECTION.test(name) &&
      ['server', 'mcpServer', 'httpTransport'].includes(role) &&
      (later.includes(call) || runsIn(called, call)),
  )?.call;
}

function isHook({ flow }: Analysis, { connections }: HttpSite, member: Member): boolean {
  const [key = '', assignment] = [keyOf(member), assignmentTo(member)];
  if (key !== 'onmessage')
    return /^(_|start$)/.test(key) || (!!assignment && /^(send|handleRequest|sessionId)$/.test(key));
  const isBeforeConnect = connections.every(
    ({ call }) => enclosingFunction(call) === enclosingFunction(member) && startOf(member) < startOf(call),
  );
  return !(assignment && isBeforeConnect && callbackOnlyLogs(flow, assignment.right));
}
