import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export const other = new McpServer({ name: 'other', version: '1.0.0' });
