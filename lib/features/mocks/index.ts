export { transform as mocks } from './transform';
