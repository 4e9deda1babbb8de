export { transform as clientNegotiation } from './negotiation';
export { transform as resultSchemas } from './result-schemas';
