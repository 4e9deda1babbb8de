import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema } from '@modelcontextprotocol/sdk/types.js';

async function boot(): Promise<void> {
  const app = new Server({ name: 'signals', version: '1.0.0' }, { capabilities: { tools: {} } });
  app.setRequestHandler(CallToolRequestSchema, async () => ({
    content: [{ type: 'text', text: String(process.listenerCount('SIGTERM')) }],
  }));
  process.on('SIGTERM', () => process.exit(0));
  await app.connect(new StdioServerTransport());
}

await boot();
