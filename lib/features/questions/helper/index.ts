export { elicitOnRetry } from './elicit-on-retry';
export { listRootsOnRetry } from './list-roots-on-retry';
export { sampleOnRetry } from './sample-on-retry';
