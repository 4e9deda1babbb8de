import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { server } from './server.js';

process.on('SIGTERM', () => server.close());

async function main(): Promise<void> {
  console.error('starting');
  server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  await server.connect(new StdioServerTransport());
}

await main();
