import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'weather', version: '1.0.0' });
const key = process.env.API_KEY;
if (!key) {
  console.error('API_KEY is not set');
  process.exit(1);
}

server.registerTool('key', {}, async () => ({ content: [{ type: 'text', text: key.slice(0, 2) }] }));

await server.connect(new StdioServerTransport());
