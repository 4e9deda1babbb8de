import { McpServer, type ToolCallback } from '@modelcontextprotocol/server';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

const Book = z.object({ title: z.string() });
const find: ToolCallback<typeof Book> = async () => ({ content: [] });

server.registerTool('find', { inputSchema: Book }, find);
server.registerTool('count', { inputSchema: z.object({}) }, async () => ({ content: [] }));
