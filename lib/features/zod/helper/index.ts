export { zod3, type Zod3 } from './zod3';
