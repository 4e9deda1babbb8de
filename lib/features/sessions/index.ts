export { isInFirstTimeOnly } from './first-time';
export { sessionObstacles, stateKeptIn } from './proof';
export type { Parting } from './route';
export { SESSION_GUARD, SESSION_STATE } from './rules';
export { hasSessionState, initializeBlockers, SESSION_BLOCKERS, sessionBlockers } from './session-blockers';
export { sessionMaps, sessionStores, type SessionStore } from './session-maps';
export { transform as sessionState } from './transform';
export { initializeGuards } from './initialize-hooks';
