import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z, type ZodRawShape } from 'zod';
import tools, { lookUp, renew } from './tools.js';

export function registerShapes(server: McpServer) {
  for (const tool of Object.values(tools)) {
    server.tool(tool.name, 'One of several.', tool.shape, tool.run);
  }
}

export function registerEntries(server: McpServer) {
  for (const [name, { shape, run }] of Object.entries(tools)) {
    server.registerTool(name, { inputSchema: shape }, run);
  }
}

export function registerSchemas(server: McpServer) {
  [lookUp, renew].forEach((tool) => {
    server.registerTool(tool.name, { inputSchema: tool.schema }, tool.run);
  });
}

export function registerOne(server: McpServer) {
  server.registerTool(renew.name, { inputSchema: renew.shape }, renew.run);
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
    server.registerTool(tool.name, { inputSchema: tool.shape }, tool.run);
  }
}
