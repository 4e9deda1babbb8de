export { transform as serverFactory } from './transform';
