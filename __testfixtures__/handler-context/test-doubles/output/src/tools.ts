import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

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
