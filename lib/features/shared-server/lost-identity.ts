// A shared server knew its latest client. Without sessions, a stand-in has no way to tell which `initialize` was the caller's.
import type { Analysis } from '../../mcp/analysis';
import { sdkCallsNamed } from '../../mcp/calls-to';
import { isServer } from '../../mcp/flow/values';
import { sitesOf } from '../../mcp/handlers';
import { isOnlyLogged } from '../../mcp/logging';
import { carries, connections } from '../../mcp/serving/connections';
import { servings } from '../../mcp/serving/servings';
import { observe, type Observation } from '../../rules/observation';
import { methodName, type Node } from '../../source/ast';
import { identityReads } from '../blockers';
import { SHARED_SERVER } from './rules';

/** Where the servers are made that answer through stand-ins on a route without sessions. */
function sharedWithoutSessions(analysis: Analysis): (Node | undefined)[] {
  const withSessions = servings(analysis).flatMap(({ site }) => (site?.hasSessions ? site.connections : []));
  const overSse = connections(analysis).filter(connection => carries(connection, 'sseTransport'));
  const bySession = [...withSessions, ...overSse].map(({ shared }) => shared);
  return sdkCallsNamed(analysis, /^(standInFor|connectEachRequest)$/)
    .filter(({ arguments: [server] }) => !bySession.includes(server))
    .flatMap(({ arguments: [server] }) => sitesOf(analysis.flow.knownValuesOf(server).filter(isServer)));
}

export function lostIdentity(analysis: Analysis): Observation[] {
  const reads = identityReads(analysis).filter(({ call }) => !isOnlyLogged(analysis.flow, call));
  const shared = reads.length > 0 ? sharedWithoutSessions(analysis) : [];
  const mayBeShared = (servers: (Node | undefined)[]): boolean =>
    servers.every(site => !site) ? shared.length > 0 : shared.some(site => !site || servers.includes(site));
  return reads
    .filter(({ servers }) => mayBeShared(servers))
    .map(({ call }) => {
      const obstacle = `On a route without sessions, ${methodName(call)}() is now unset for a 2025 client.`;
      return observe(SHARED_SERVER, call, obstacle, 'identity');
    });
}
