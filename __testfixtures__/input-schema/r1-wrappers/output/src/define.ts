import type { McpServer, ToolCallback } from '@modelcontextprotocol/server';
import { z, type ZodRawShape } from 'zod';

export interface Tool<Shape extends ZodRawShape> {
  name: string;
  shape: Shape;
  run: ToolCallback<z.ZodObject<Shape>>;
}

export function add<Shape extends z.ZodRawShape>(server: McpServer, tool: Tool<Shape>): void {
  server.registerTool(tool.name, { inputSchema: z.object(tool.shape) }, tool.run);
}
