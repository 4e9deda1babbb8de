import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { Holder } from './holder.js';

async function main(): Promise<void> {
  const server = Holder.getServer();
  server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  await server.connect(new StdioServerTransport());
}

await main();
