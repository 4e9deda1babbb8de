export { transform as notes } from './transform';
