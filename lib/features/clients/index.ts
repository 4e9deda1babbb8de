export { transform as clientNegotiation } from './negotiation';
export { transform as resultSchemas } from './result-schemas';
export { STRICTER_CLIENT } from './rules';
export { transform as clientLists } from './transform';
