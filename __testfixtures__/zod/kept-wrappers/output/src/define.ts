import type { McpServer, ToolCallback } from '@modelcontextprotocol/server';
import { z, type ZodRawShape } from 'zod';
import { zod3, type Zod3 } from './mcp-compat.js';

export interface Tool<Shape extends ZodRawShape> {
  name: string;
  shape: Shape;
  run: ToolCallback<Zod3<z.ZodObject<Shape>>>;
}

export function add<Shape extends z.ZodRawShape>(server: McpServer, tool: Tool<Shape>): void {
  server.registerTool(tool.name, { inputSchema: zod3(z.object(tool.shape)) }, tool.run);
}
