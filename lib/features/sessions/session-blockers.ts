import { fact } from '../../mcp/analysis';
import type { Blocker } from '../../mcp/serving/blocker';
import { identityFromBody, initializeHooks } from './initialize-hooks';
import { sessionGuards } from './session-guards';
import { sessionIdUses } from './session-id-uses';
import { perSessionState } from './session-state';

/** All that depends on a session, or on the initialize request that opens one. */
export const sessionBlockers = fact((analysis): Blocker[] =>
  [initializeHooks, identityFromBody, sessionGuards, sessionIdUses, perSessionState].flatMap(find => find(analysis)),
);
