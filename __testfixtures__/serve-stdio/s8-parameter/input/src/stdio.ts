import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export async function overStdio(app: McpServer): Promise<void> {
  await app.connect(new StdioServerTransport());
  process.on('SIGINT', () => app.close());
}
