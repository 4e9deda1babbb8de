export { blockersOf, isBlocked, remediesOf } from './blockers';
export { transform as blockersTransform } from './transform';
