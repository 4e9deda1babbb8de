import { McpServer, type ToolCallback } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { zod3, type Zod3 } from './mcp-compat.js';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

const Book = z.object({ title: z.string() });
const find: ToolCallback<Zod3<typeof Book>> = async () => ({ content: [] });

server.registerTool('find', { inputSchema: zod3(Book) }, find);
server.registerTool('count', { inputSchema: zod3({}) }, async () => ({ content: [] }));
