import type { McpServer } from '@modelcontextprotocol/server';

export function addTools(server: McpServer) {
  server.registerTool('open', { description: 'Open the till' }, async () => ({ content: [] }));
  server.registerTool('close', { description: 'Close the till' }, async () => ({ content: [] }));
}
