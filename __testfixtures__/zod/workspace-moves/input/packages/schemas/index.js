import { z } from 'zod';

export const Book = z.object({ id: z.string() });
