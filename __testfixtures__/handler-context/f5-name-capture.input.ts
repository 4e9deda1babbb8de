import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('inner', { inputSchema }, async ({ n }, extra) =>
  say([n].map(ctx => ctx + String(extra.sessionId))),
);

export function addTools(ctx: { user: string }, context: string) {
  server.registerTool('outer', { inputSchema }, async (_args, extra) => say(ctx.user, extra.requestId));
  server.registerTool('both', { inputSchema }, async (_args, extra) => say(ctx.user, context, extra.requestId));
  server.registerTool('neither', { inputSchema }, async (_args, extra) => say(extra.requestId));
}
