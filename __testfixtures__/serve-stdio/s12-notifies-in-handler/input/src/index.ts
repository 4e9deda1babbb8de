import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'growing', version: '1.0.0' });
app.registerTool('grow', {}, async () => {
  app.sendToolListChanged();
  return { content: [] };
});

await app.connect(new StdioServerTransport());
