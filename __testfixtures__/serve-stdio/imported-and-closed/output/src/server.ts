import { McpServer } from '@modelcontextprotocol/server';

export function createServer(): McpServer {
  const depot = new McpServer({ name: 'depot', version: '1.0.0' });

  depot.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));

  return depot;
}
