import { ToolSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';

export const Saved = z.object({ id: z.string().uuid(), tools: z.array(ToolSchema) });
