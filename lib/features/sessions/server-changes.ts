import type { Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { isServer, isSdk } from '../../mcp/flow/values';
import { runsIn, type Runnable } from '../../mcp/reach';
import { SET_UP_METHODS } from '../../mcp/repeatable';
import { methodCalls, type MethodCall } from '../../mcp/serving/blocker';
import { observe, type Observation } from '../../rules/observation';
import { calledMember } from '../../source/ast';
import { SESSION_STATE } from './rules';
import type { Making } from './session-values';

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
  return methodCalls(analysis)
    .filter(({ name, role }) => SET_UP_METHODS.has(name) && name !== 'getCapabilities' && role !== 'client')
    .filter(entry => runsIn(later, entry.call) || isFromOutside(entry))
    .map(({ call }) => observe(SESSION_STATE, call, obstacle));
}
