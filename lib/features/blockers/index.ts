export { blockersOf, remediesOf } from './blockers';
export { transform as blockersTransform } from './transform';
