import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function addTools(server: McpServer) {
  server.tool('open', 'Open the till', async () => ({ content: [] }));
  server.registerTool('close', { description: 'Close the till' }, async () => ({ content: [] }));
}
