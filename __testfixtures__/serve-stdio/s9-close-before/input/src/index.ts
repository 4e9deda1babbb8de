import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'closing', version: '1.0.0' });
app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

process.on('SIGINT', async () => {
  await app.close();
  console.error('closed');
});
process.on('SIGTERM', () => {
  void app.server.close().then(() => process.exit(0));
});

async function main(): Promise<void> {
  const transport = new StdioServerTransport();
  await app.connect(transport);
}

await main();
