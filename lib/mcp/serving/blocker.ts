import { groupBy } from '../../collections';
import type { Observation } from '../../rules/observation';
import { isCall, isClass, parentOf, type Call, type Node } from '../../source/ast';
import { fact, isInTest, type Analysis } from '../analysis';
import type { Role } from '../flow/values';
import { sitesOf } from '../handlers';
import type { Serving } from './serving';
import { servingsOf } from './servings';

/** Code that would not work on 2026-07-28, and the servings that it keeps on 2025. */
export interface Blocker extends Observation {
  holds: Serving[];
}

/** The blocker, unless its servers are known to be served only in ways that it does not affect. */
export function blocking(
  analysis: Analysis,
  observation: Observation,
  servers: Serving['servers'],
  affects: (serving: Serving) => boolean = () => true,
): Blocker[] {
  const reached = servingsOf(analysis, servers, observation.node);
  const holds = reached.filter(affects);
  return reached.length > 0 && holds.length === 0 ? [] : [{ ...observation, holds }];
}

export const hasHttpSessions = ({ transport, hasSessions }: Serving): boolean => transport === 'http' && hasSessions;

/** Whether 2026-07-28 is to be served in the place of sessions. SSE beside Streamable HTTP never serves it. */
export const needsProof = (serving: Serving): boolean => hasHttpSessions(serving) || !!serving.sse;

export interface MethodCall {
  call: Call;
  name: string;
  role: Role;
  servers: (Node | undefined)[];
}

/** The calls of methods of the SDK's objects outside tests, one entry for each place. */
export const methodCalls = fact((analysis): MethodCall[] =>
  [...groupBy(analysis.flow.sdkCalls, ({ node }) => node)].flatMap(([call, group]) => {
    const { name, owner } = group[0]!;
    if (!isCall(call) || isInTest(analysis, call)) return [];
    // A subclass may have a `request` or `ping` of its own.
    const isOwnMethod =
      isClass(owner.site) && analysis.flow.calleesOf(call).some(fn => parentOf(fn)?.type === 'ClassBody');
    if (isOwnMethod) return [];
    return [{ call, name, role: owner.role, servers: sitesOf(group.map(entry => entry.owner)) }];
  }),
);

export const isServerSide = ({ role, servers }: MethodCall, { flow }: Analysis): boolean =>
  role !== 'client' && !servers.some(site => site && flow.is(site, 'client'));
