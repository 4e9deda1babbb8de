import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'clock', version: '1.0.0' });

  // #region
  server.registerTool('time', {}, async () => {
    server.server.ping().catch(() => {});
    return { content: [{ type: 'text', text: new Date().toISOString() }] };
  });
  // #endregion

  return server;
}
