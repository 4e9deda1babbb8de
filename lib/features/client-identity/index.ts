export { transform as clientIdentity } from './transform';
