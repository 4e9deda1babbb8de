export { addAdapters, entriesIn, needsListens } from './add-adapters';
export { optionalRequestsOf } from './optional-requests';
export { canRunInitializeHandler } from './initialize-handler';
