import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

function makeApp(): McpServer {
  const server = new McpServer({ name: 'keeps-server', version: '1.0.0' });
  setInterval(() => server.sendToolListChanged(), 60_000);
  return server;
}

await serveInstance(makeApp());
