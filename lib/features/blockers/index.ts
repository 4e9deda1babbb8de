export { blockersOf, isBlocked, remediesOf } from './blockers';
export { identityReads } from './identity';
export { transform as blockersTransform } from './transform';
