import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export async function overStdio(app: McpServer): Promise<void> {
  await app.connect(new StdioServerTransport());
}

if (process.argv.includes('--demo')) await overStdio(new McpServer({ name: 'demo', version: '1.0.0' }));
