import type { Value } from '../../flow/values';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isServer, isSdk } from '../../mcp/flow/values';
import { PURE_METHODS } from '../../mcp/pure';
import { runnerOf, runsIn, type Runnable } from '../../mcp/reach';
import { SET_UP_METHODS } from '../../mcp/repeatable';
import { methodCalls, type MethodCall } from '../../mcp/serving/blocker';
import { runnersLeadingTo } from '../../mcp/serving/request-scope';
import { observe, type Observation } from '../../rules/observation';
import { calledMember, isFunction, methodName, userOf, type Node } from '../../source/ast';
import type { SessionRoute } from './route';
import { SESSION_STATE } from './rules';
import type { Making } from './session-values';

const listChanges = (analysis: Analysis): MethodCall[] =>
  methodCalls(analysis).filter(
    ({ name, role }) => SET_UP_METHODS.has(name) && name !== 'getCapabilities' && role !== 'client',
  );

/** Changes to the lists of a server whose session is open. The SDK announces each by itself, to that session alone. */
export function lateServerChanges(
  analysis: Analysis,
  making: Making,
  sites: MethodCall['servers'],
  later: Set<Runnable>,
): Observation[] {
  const isServerPart = (value: Value): boolean => isServer(value) || isSdk(value, 'registered');
  // Such as a file watcher that goes through the map of sessions.
  const isFromOutside = ({ call, servers }: MethodCall): boolean =>
    !making.nodes.has(call) &&
    servers.some(server => sites.includes(server)) &&
    analysis.flow
      .keepersOf(calledMember(call)?.object ?? call, isServerPart)
      .some(keeper => !('identifier' in keeper) && /^(map|list|object)$/.test(keeper.kind));
  const obstacle = "This changes one session's server, and 2026-07-28 would forget it after each request.";
  return listChanges(analysis)
    .filter(entry => runsIn(later, entry.call) || isFromOutside(entry))
    .map(({ call }) => observe(SESSION_STATE, call, obstacle));
}

/** Changes to the lists of a server that all sessions share, other than those of start-up. Each session hears of them. */
export function sharedServerChanges(analysis: Analysis, route: SessionRoute, later: Set<Runnable>): Observation[] {
  const { flow } = analysis;
  const makers = route.servers.flatMap(site => (site && runnerOf(site)) || []);
  const atStart = new Set([...runnersLeadingTo(analysis, route.creation), ...makers]);
  const isLate = (node: Node, seen = new Set<Runnable>()): boolean => {
    const runner = runnerOf(node);
    if (!isFunction(runner) || atStart.has(runner) || seen.has(runner) || isInTest(analysis, runner)) return false;
    const isInline = PURE_METHODS.has(methodName(userOf(runner) ?? runner) ?? '');
    const callers = isInline ? [runner] : flow.callersOf(runner);
    return callers.length === 0 || callers.some(caller => isLate(caller, seen.add(runner)));
  };
  const obstacle = 'Each session hears of this change to the server, and a 2026-07-28 listener would not.';
  return listChanges(analysis)
    .filter(({ servers }) => servers.some(server => !server || route.servers.includes(server)))
    .filter(({ call }) => runsIn(later, call) || isLate(call))
    .map(({ call }) => observe(SESSION_STATE, call, obstacle, 'once'));
}
