import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { Journal } from './journal.js';

function build(): McpServer {
  const region = process.env.REGION;
  if (!region) throw new Error('REGION is not set');
  const journal = Journal.open('journal');
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  server.registerTool('where', {}, () => ({ content: [{ type: 'text', text: `${region}/${journal.folder}` }] }));
  process.on('SIGINT', async () => {
    await server.close();
    process.exit(0);
  });
  return server;
}

const server = build();
await server.connect(new StdioServerTransport());
console.error('ready');
