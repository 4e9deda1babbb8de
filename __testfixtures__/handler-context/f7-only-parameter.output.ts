import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('a', {}, async ctx => say(ctx.mcpReq.id));
server.registerTool('b', {}, async ({ mcpReq: { signal } }) => say(signal.aborted));
server.registerResource('c', 'demo://c', {}, async (uri, ctx) => ({
  contents: [{ uri: uri.href, text: String(ctx.mcpReq.id) }],
}));
