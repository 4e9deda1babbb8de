import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export let current: McpServer | undefined;

function remember(app: McpServer): void {
  current = app;
}

const app = new McpServer({ name: 'remembered', version: '1.0.0' });
remember(app);
await app.connect(new StdioServerTransport());
