import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { Book } from 'schemas';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

server.tool('find', Book.shape, async () => ({ content: [] }));
