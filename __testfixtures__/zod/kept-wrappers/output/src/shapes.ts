import { z } from 'zod';
import { zod3 } from './mcp-compat.js';

export const lendShape = { id: z.string().uuid(), days: z.number().default(14) };
export const returnConfig = { description: 'Return a book', inputSchema: zod3(z.object({ id: z.string() })) };
