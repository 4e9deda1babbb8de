import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}
