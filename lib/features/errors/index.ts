export { transform as errors } from './transform';
