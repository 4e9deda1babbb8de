import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { zod3 } from './mcp-compat.js';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

server.registerTool('find', { inputSchema: zod3(z.object({ title: z.string().describe('A title') })) }, async () => ({
  content: [],
}));
