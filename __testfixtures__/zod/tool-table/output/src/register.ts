import type { CallToolResult, McpServer, StandardSchemaWithJSON, ToolCallback } from '@modelcontextprotocol/server';
import { z, type ZodRawShape } from 'zod';
import tools, { lookUp, renew } from './tools.js';

export function registerShapes(server: McpServer) {
  for (const tool of Object.values(tools)) {
    server.registerTool(
      tool.name,
      { description: 'One of several.', inputSchema: z.object(tool.shape) },
      tool.run as ToolCallback<StandardSchemaWithJSON>,
    );
  }
}

export function registerEntries(server: McpServer) {
  for (const [name, { shape, run }] of Object.entries(tools)) {
    server.registerTool(name, { inputSchema: z.object(shape) }, run as ToolCallback<StandardSchemaWithJSON>);
  }
}

export function registerSchemas(server: McpServer) {
  [lookUp, renew].forEach((tool) => {
    server.registerTool(tool.name, { inputSchema: tool.schema }, tool.run);
  });
}

export function registerOne(server: McpServer) {
  server.registerTool(renew.name, { inputSchema: z.object(renew.shape) }, renew.run);
}

interface Row {
  name: string;
  shape: ZodRawShape;
  run: (args: Record<string, unknown>) => CallToolResult;
}

const shelves: Row = { name: 'shelves', shape: { floor: z.number() }, run: () => ({ content: [] }) };
const hours: Row = { name: 'hours', shape: { day: z.string() }, run: () => ({ content: [] }) };

export function registerAlike(server: McpServer) {
  for (const tool of [shelves, hours]) {
    server.registerTool(tool.name, { inputSchema: z.object(tool.shape) }, tool.run);
  }
}
