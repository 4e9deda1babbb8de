export { transform as auth } from './transform';
