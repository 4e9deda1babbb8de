export { transform as changedBehaviour } from './transform';
