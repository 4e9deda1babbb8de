import { appendFileSync } from 'node:fs';
import { CLIENT_INFO_META_KEY, McpServer, type Implementation } from '@modelcontextprotocol/server';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });

  // #region
  let client: Implementation | undefined;

  server.registerTool('greet', {}, async ctx => {
    const envelope = ctx.mcpReq.envelope as Record<string, Implementation> | undefined;
    client = envelope?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion();
    return { content: [{ type: 'text', text: 'Hello' }] };
  });

  server.server.onclose = () => client && appendFileSync('visits.txt', `${client.name}\n`);
  // #endregion

  return server;
}
