export { blockersOf, isBlocked, isPlainlyBlocked, remediesOf } from './blockers';
export { identityReads } from './identity';
export { transform as blockersTransform } from './transform';
