import type { ToolCallback } from '@modelcontextprotocol/server';
import type { z } from 'zod';

export interface Tool<Input extends z.ZodRawShape | z.ZodType> {
  input: Input;
  // TODO(mcp-v2/registration): This type may be a bare shape or a schema, and v2 takes only a schema here.
  // Let the type take schemas only, and put z.object(...) around the shapes that callers pass.
  run: ToolCallback<Input>;
}
