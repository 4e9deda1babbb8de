import { fact } from '../../mcp/analysis';
import type { Blocker } from '../../mcp/serving/blocker';
import { identityFromBody, initializeHooks } from './initialize-hooks';
import { unprovenRoutes } from './proof';
import { sessionGuards } from './session-guards';
import { sessionIdUses } from './session-id-uses';

/** All that depends on a session, or on the initialize request that opens one. */
export const sessionBlockers = fact((analysis): Blocker[] =>
  [initializeHooks, identityFromBody, sessionGuards, sessionIdUses, unprovenRoutes].flatMap(find => find(analysis)),
);
