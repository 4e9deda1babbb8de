import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

function build(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  process.on('SIGINT', () => server.close());
  return server;
}

await serveInstance(build());
