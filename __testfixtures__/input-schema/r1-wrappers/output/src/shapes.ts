import { z } from 'zod';

export const lendShape = { id: z.string(), days: z.number().default(14) };
export const returnConfig = { description: 'Return a book', inputSchema: z.object({ id: z.string() }) };
