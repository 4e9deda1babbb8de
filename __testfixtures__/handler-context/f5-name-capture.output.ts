import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('inner', { inputSchema }, async ({ n }, context) =>
  say([n].map(ctx => ctx + String(context.sessionId))),
);

export function addTools(ctx: { user: string }, context: string) {
  server.registerTool('outer', { inputSchema }, async (_args, context) => say(ctx.user, context.mcpReq.id));
  server.registerTool('both', { inputSchema }, async (_args, mcpCtx) => say(ctx.user, context, mcpCtx.mcpReq.id));
  server.registerTool('neither', { inputSchema }, async (_args, ctx) => say(ctx.mcpReq.id));
}
