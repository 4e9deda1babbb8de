import { McpServer } from '@modelcontextprotocol/server';
import { Book } from 'schemas';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

server.registerTool('find', { inputSchema: Book }, async () => ({ content: [] }));
