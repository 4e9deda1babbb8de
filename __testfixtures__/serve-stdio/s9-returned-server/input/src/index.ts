import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export async function start(): Promise<McpServer> {
  const app = new McpServer({ name: 'returned', version: '1.0.0' });
  await app.connect(new StdioServerTransport());
  return app;
}
