import { McpServer } from '@modelcontextprotocol/server';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  return server;
}

export const server = createServer();
