import type { McpServer, ToolCallback } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { z, ZodRawShape } from 'zod';

export interface Tool<Shape extends ZodRawShape> {
  name: string;
  shape: Shape;
  run: ToolCallback<Shape>;
}

export function add<Shape extends z.ZodRawShape>(server: McpServer, tool: Tool<Shape>): void {
  server.registerTool(tool.name, { inputSchema: tool.shape }, tool.run);
}
