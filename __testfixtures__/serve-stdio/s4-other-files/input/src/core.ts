import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export const app = new McpServer({ name: 'spread', version: '1.0.0' });
