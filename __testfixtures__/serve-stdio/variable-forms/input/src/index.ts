import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

let server: McpServer | undefined;
let transport: StdioServerTransport | undefined;

async function stop(): Promise<void> {
  if (server) {
    await server.close();
    server = undefined;
  }
  await transport?.close();
  console.error('closed');
  process.exit(0);
}

async function main(): Promise<void> {
  server = new McpServer({ name: 'set-later', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  transport = new StdioServerTransport();
  await server.connect(transport);
}

process.on('SIGINT', stop);
await main();
