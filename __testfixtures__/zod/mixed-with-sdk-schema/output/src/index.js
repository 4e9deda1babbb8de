import { ToolSchema } from '@modelcontextprotocol/core';
import { z } from 'zod';

// TODO(mcp-v2/zod-version): The SDK's schemas are of zod 4 in v2, and do not work together with zod 3 here.
// Move to zod 4.2 or later, or run mcp-v2-transforms on the whole project with --zod upgrade.
export const Saved = z.object({ id: z.string().uuid(), tools: z.array(ToolSchema) });
