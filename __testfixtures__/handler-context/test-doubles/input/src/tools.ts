import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

export async function announce(extra: Extra) {
  if (extra._meta?.progressToken === undefined) return;
  const data = extra.requestInfo?.headers['x-team'];
  await extra.sendNotification({ method: 'notifications/message', params: { level: 'info', data } });
}

export function addTools(server: McpServer) {
  server.registerTool('who', {}, async extra => ({
    content: [{ type: 'text', text: extra.authInfo?.clientId ?? '' }],
  }));
}
