import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function makeApp(): McpServer {
  const app = new McpServer({ name: 'bridge', version: '1.0.0' });
  (process.env.SIGNALS ?? 'SIGINT').split(',').forEach(signal => process.on(signal, () => process.exit(0)));
  app.registerTool('listeners', {}, async () => ({
    content: [{ type: 'text', text: String(process.listenerCount('SIGINT')) }],
  }));
  return app;
}

await makeApp().connect(new StdioServerTransport());
