import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function makeApp() {
  const carts = new Map<string, number>();
  return { server: new McpServer({ name: 'destructured-twice', version: '1.0.0' }), carts };
}

const { server, carts } = makeApp();
await server.connect(new StdioServerTransport());
process.on('SIGHUP', () => carts.clear());
