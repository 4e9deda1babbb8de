export { blockersOf, blockers } from './blockers';
export { transform as blockersTransform } from './transform';
