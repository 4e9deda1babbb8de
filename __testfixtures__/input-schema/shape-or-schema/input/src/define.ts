import type { ToolCallback } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { z } from 'zod';

export interface Tool<Input extends z.ZodRawShape | z.ZodType> {
  input: Input;
  run: ToolCallback<Input>;
}
