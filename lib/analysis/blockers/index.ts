import { observe } from '../../rules/observation';
import { contains } from '../../source/ast';
import { isWaived } from '../../source/markers';
import { fact, type Analysis } from '../analysis';
import { identityReads } from '../client-identity';
import { isOnlyLogged } from '../logging';
import type { Serving } from '../serving/servings';
import { blocking, type Blocker } from './blocker';
import { clientRequests } from './client-requests';
import { handshakeHooks } from './handshake';
import { identityFromBody, initializeHooks } from './initialize-hooks';
import { sessionGuards } from './session-guards';
import { sessionIdUses } from './session-id-uses';
import { perSessionState } from './session-state';
import { subscriptions } from './subscriptions';

function unsetIdentity(analysis: Analysis, hooks: Blocker[]): Blocker[] {
  const obstacle = (name: string): string => `${name}() is unset on a 2026-07-28 stdio connection.`;
  return identityReads(analysis)
    .filter(({ call }) => !isOnlyLogged(analysis.flow, call) && !hooks.some(({ node }) => contains(node, call)))
    .flatMap(({ call, name, servers }) =>
      blocking(
        analysis,
        observe('client-identity', call, obstacle(name)),
        servers,
        ({ transport }) => transport === 'stdio',
      ),
    );
}

export const blockers = fact((analysis): Blocker[] => {
  const hooks = handshakeHooks(analysis);
  const finders = [
    clientRequests,
    subscriptions,
    initializeHooks,
    identityFromBody,
    sessionGuards,
    sessionIdUses,
    perSessionState,
  ];
  return [...hooks, ...unsetIdentity(analysis, hooks), ...finders.flatMap(find => find(analysis))];
});

/** What keeps a serving on 2025. `--serve-anyway` lifts all but the checks, since no door may open by a flag. */
export function blockersOf(analysis: Analysis, serving: Serving): Blocker[] {
  const isLifted = ({ rule }: Blocker): boolean =>
    analysis.project.options.serveAnyway === true && rule !== 'session-guard';
  return blockers(analysis).filter(
    blocker => blocker.holds.includes(serving) && !isWaived(blocker.node, blocker.rule) && !isLifted(blocker),
  );
}
