import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export const server = new McpServer({ name: 'built', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [] }));
