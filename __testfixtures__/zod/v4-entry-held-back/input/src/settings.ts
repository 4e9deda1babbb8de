import { z } from 'zod';

export const Settings = z.object({ tenant: z.string().uuid() });
