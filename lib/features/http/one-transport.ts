// One stateless transport that is connected once and takes all requests, where it could not move into the route.
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { runnerOf } from '../../mcp/reach';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { callersWithin } from '../../mcp/serving/request-scope';
import { callOf, isCall, keyOf, methodCallOn, userOf, type Call, type Member, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { isInFirstTimeOnly } from '../sessions';
import { membersOn } from './transport-uses';

/** `transport.handleRequest.bind(transport)`, where a function that calls the method can take its place. */
function bindingAt(member: Member): Call | undefined {
  const [call, transport] = [methodCallOn(member, 'bind'), bindingOf(member.object)];
  const user = call && userOf(call);
  const fits = user?.type === 'VariableDeclarator' || (isCall(user) && user.arguments.includes(call!));
  const isFixed = transport?.kind === 'const' || transport?.kind === 'module';
  return fits && isFixed && call?.arguments.length === 1 && bindingOf(call.arguments[0]) === transport
    ? call
    : undefined;
}

/** These would keep the method that `connectEachRequest` replaces. */
export const boundHandlesOf = (analysis: Analysis, { value, hasOneTransport }: HttpSite): Call[] =>
  membersOn(analysis, value).flatMap(
    member => (hasOneTransport && keyOf(member) === 'handleRequest' && bindingAt(member)) || [],
  );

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
    membersOn(analysis, value).every(member => keyOf(member) !== 'handleRequest' || callOf(member) || bindingAt(member))
  );
}
