import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function addResources(server: McpServer) {
  server.resource('hours', 'library://hours', async uri => ({ contents: [{ uri: uri.href, text: '9 to 5' }] }));
}
