import { fact, type Analysis } from '../../mcp/analysis';
import { isOnlyLogged } from '../../mcp/logging';
import { blocking, type Blocker } from '../../mcp/serving/blocker';
import { CLIENT_IDENTITY } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { observe } from '../../rules/observation';
import { contains } from '../../source/ast';
import { isWaived } from '../../rules/markers';
import { identityReads } from '../client-identity';
import { SESSION_GUARD, sessionBlockers } from '../sessions';
import { clientRequests } from './client-requests';
import { handshakeHooks } from './handshake';
import { subscriptions } from './subscriptions';

function unsetIdentity(analysis: Analysis, hooks: Blocker[]): Blocker[] {
  const obstacle = (name: string): string => `${name}() is unset on a 2026-07-28 stdio connection.`;
  return identityReads(analysis)
    .filter(({ call }) => !isOnlyLogged(analysis.flow, call) && !hooks.some(({ node }) => contains(node, call)))
    .flatMap(({ call, name, servers }) =>
      blocking(
        analysis,
        observe(CLIENT_IDENTITY, call, obstacle(name)),
        servers,
        ({ transport }) => transport === 'stdio',
      ),
    );
}

export const blockers = fact((analysis): Blocker[] => {
  const hooks = handshakeHooks(analysis);
  const finders = [clientRequests, subscriptions, sessionBlockers];
  return [...hooks, ...unsetIdentity(analysis, hooks), ...finders.flatMap(find => find(analysis))];
});

/** What keeps a serving on 2025. `--serve-anyway` lifts all but the checks, since no door may open by a flag. */
export function blockersOf(analysis: Analysis, serving: Serving): Blocker[] {
  const isLifted = ({ rule }: Blocker): boolean =>
    analysis.project.options.serveAnyway === true && rule !== SESSION_GUARD;
  return blockers(analysis).filter(
    blocker => blocker.holds.includes(serving) && !isWaived(blocker.node, blocker.rule) && !isLifted(blocker),
  );
}
