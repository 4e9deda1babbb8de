import type { McpServer } from '@modelcontextprotocol/server';

export function addResources(server: McpServer) {
  server.registerResource('hours', 'library://hours', {}, async uri => ({
    contents: [{ uri: uri.href, text: '9 to 5' }],
  }));
}
