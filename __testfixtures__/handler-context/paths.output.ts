import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('all', { inputSchema }, async (_args, ctx) => {
  const progressToken = ctx.mcpReq._meta?.progressToken;
  if (progressToken)
    await ctx.mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress: 1 } });
  ctx.http?.closeSSE?.();
  if (ctx.http?.closeStandaloneSSE) ctx.http.closeStandaloneSSE();
  const scopes =
    // Absent on stdio.
    ctx.http?.authInfo?.scopes;
  return say(ctx.mcpReq.signal.aborted, ctx.mcpReq.id, ctx?.sessionId, ctx?.http?.authInfo, scopes);
});

server.registerTool('must_throw_without_credentials', { inputSchema }, async (_args, ctx) =>
  say(ctx.http!.authInfo!.token),
);

server.registerTool('changes', { inputSchema }, async (_args, ctx) => {
  ctx.http = { ...ctx.http, authInfo: { token: 'guest', clientId: 'guest', scopes: [] } };
  ctx.mcpReq.signal = AbortSignal.timeout(1000);
  return say('http' in ctx);
});

server.registerTool('unused', { inputSchema }, async (_args, _ctx) => say());
