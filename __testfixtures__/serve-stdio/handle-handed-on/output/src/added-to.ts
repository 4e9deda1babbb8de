import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

async function start(): Promise<McpServer> {
  const server = new McpServer({ name: 'added-to', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  await serveInstance(server);
  return server;
}

void start().then(server => server.registerTool('late', {}, async () => ({ content: [] })));
