import { McpServer } from '@modelcontextprotocol/server';

export function build(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}
