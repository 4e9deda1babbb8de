export { transform as resultTypes } from './transform';
