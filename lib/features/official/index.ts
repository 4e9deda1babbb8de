export { transform as official } from './transform';
