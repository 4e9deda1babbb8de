export { zod3, type Zod3 } from './zod3';
export { zod4, type Zod4 } from './zod4';
