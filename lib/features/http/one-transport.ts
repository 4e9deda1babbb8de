// One stateless transport that is connected once and takes all requests, where it could not move into the route.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { runnerOf } from '../../mcp/reach';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { callersWithin } from '../../mcp/serving/request-scope';
import { callOf, keyOf, type Node } from '../../source/ast';
import { isInFirstTimeOnly } from '../sessions';
import { membersOn } from './transport-uses';

/** Whether `connectEachRequest` can take the place of its `connect`. */
export function canConnectEachRequest(analysis: Analysis, site: HttpSite): boolean {
  const { hasOneTransport, hasSessions, isWeb, scope, connections, value } = site;
  if (!hasOneTransport || hasSessions || isWeb) return false;
  const isFirstTime = (node: Node): boolean => !!runnerOf(node) && isInFirstTimeOnly(node, runnerOf(node)!);
  const runsOnce = (node: Node): boolean =>
    scope.size === 0 || [...closure([node], place => callersWithin(analysis, scope, place))].some(isFirstTime);
  const isOwnSdk = (server: Node): boolean => analysis.flow.unknownsOf(server).every(({ cause }) => cause === 'caller');
  return (
    connections.every(({ call, server, servers }) => runsOnce(call) && servers.length > 0 && isOwnSdk(server)) &&
    membersOn(analysis, value).every(member => keyOf(member) !== 'handleRequest' || callOf(member))
  );
}
