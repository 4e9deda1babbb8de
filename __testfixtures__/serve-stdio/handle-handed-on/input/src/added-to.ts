import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

async function start(): Promise<McpServer> {
  const server = new McpServer({ name: 'added-to', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  await server.connect(new StdioServerTransport());
  return server;
}

void start().then(server => server.registerTool('late', {}, async () => ({ content: [] })));
