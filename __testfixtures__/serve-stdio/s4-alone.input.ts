import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export const app = new McpServer({ name: 'exported', version: '1.0.0' });

await app.connect(new StdioServerTransport());
