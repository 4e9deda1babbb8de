export { addAdapters, entriesIn, needsListens } from './add-adapters';
