import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

function makeApp() {
  const carts = new Map<string, number>();
  return { server: new McpServer({ name: 'destructured-twice', version: '1.0.0' }), carts };
}

const { server, carts } = makeApp();
await serveInstance(server);
process.on('SIGHUP', () => carts.clear());
