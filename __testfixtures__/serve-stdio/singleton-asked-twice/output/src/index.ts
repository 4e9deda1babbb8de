import { Holder } from './holder.js';
import { serveInstance } from './mcp-compat.js';

Holder.getServer().registerTool('early', {}, () => ({ content: [] }));

async function main(): Promise<void> {
  const server = Holder.getServer();
  server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  await serveInstance(server);
}

await main();
