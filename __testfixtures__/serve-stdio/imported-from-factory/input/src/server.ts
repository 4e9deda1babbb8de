import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function build(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

export const server = build();
