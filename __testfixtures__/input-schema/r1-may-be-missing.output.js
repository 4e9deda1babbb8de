import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

const tools = [{ name: 'find', input: { id: z.string() }, output: { ok: z.boolean() } }, { name: 'count' }];
for (const tool of tools) {
  const config = { inputSchema: tool.input, ...(tool.output && { outputSchema: z.object(tool.output) }) };
  server.registerTool(tool.name, config, () => ({ content: [] }));
}

function add(name, run, shape) {
  server.registerTool(name, { inputSchema: shape }, run);
}
add('lend', () => ({ content: [] }), { id: z.string() });
add('close', () => ({ content: [] }));

export function addPlugin(plugin) {
  server.registerTool(plugin.name, { inputSchema: plugin.schema ?? {} }, plugin.run);
}
