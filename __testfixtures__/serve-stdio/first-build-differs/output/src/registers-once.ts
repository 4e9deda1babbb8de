import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

let isRegistered = false;

function build(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  if (!isRegistered) {
    isRegistered = true;
    server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }
  return server;
}

await serveInstance(build());
