import type { McpServer, ServerContext } from '@modelcontextprotocol/server';

export type Extra = ServerContext;

export async function announce(ctx: Extra) {
  if (ctx.mcpReq._meta?.progressToken === undefined) return;
  const data = ctx.http?.req?.headers.get('x-team') ?? undefined;
  await ctx.mcpReq.notify({ method: 'notifications/message', params: { level: 'info', data } });
}

export function addTools(server: McpServer) {
  server.registerTool('who', {}, async ctx => ({
    content: [{ type: 'text', text: ctx.http?.authInfo?.clientId ?? '' }],
  }));
}
