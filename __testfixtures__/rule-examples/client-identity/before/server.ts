import { appendFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });

  // #region
  server.registerTool('greet', {}, async () => ({ content: [{ type: 'text', text: 'Hello' }] }));

  server.server.onclose = () => appendFileSync('visits.txt', `${server.server.getClientVersion()?.name}\n`);
  // #endregion

  return server;
}
