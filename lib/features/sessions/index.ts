export { sessionObstacles, stateKeptIn } from './proof';
export { SESSION_GUARD, SESSION_STATE } from './rules';
export { sessionBlockers } from './session-blockers';
export { sessionMaps, sessionStores, type SessionStore } from './session-maps';
export { changedState, handlersBehind, serverChanges } from './session-state';
export { transform as sessionState } from './transform';
