import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });

server.registerTool('bare', {}, async () => say(server.server.getClientVersion()?.name ?? 'unknown'));
server.registerTool('skips_arguments', { inputSchema }, async () => say(server.server.getClientCapabilities()));
server.registerTool('name_taken', { inputSchema }, async args =>
  say([args.n].map(ctx => [ctx, server.server.getClientVersion()])),
);
server.registerTool('has_context', { inputSchema }, async (_args, _ctx) => say(server.server.getClientVersion()));

async function named() {
  return say(server.server.getClientVersion());
}
server.registerTool('named', { inputSchema }, named);
