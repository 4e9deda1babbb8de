import { McpServer } from '@modelcontextprotocol/server';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'clock', version: '1.0.0' });

  // #region
  server.registerTool('time', {}, async () => {
    // mcp-v2-ignore(client-request): nothing waits for the answer
    server.server.ping().catch(() => {});
    return { content: [{ type: 'text', text: new Date().toISOString() }] };
  });
  // #endregion

  return server;
}
