export { blockersOf, blockers, remediesOf } from './blockers';
export { transform as blockersTransform } from './transform';
