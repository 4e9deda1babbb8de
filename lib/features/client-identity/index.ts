export { identityReads } from './reads';
export { transform as clientIdentity } from './transform';
