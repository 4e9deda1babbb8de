import { makeForm } from 'form-kit';
import { z } from 'zod';

export const form = makeForm({ schema: z.object({ title: z.string() }) });
