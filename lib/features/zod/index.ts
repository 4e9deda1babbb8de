export { unmigratedZod } from './findings';
export { transform as inputSchema } from './input-schema';
export { transform as zod } from './transform';
export { ZOD_VERSION } from './rules';
