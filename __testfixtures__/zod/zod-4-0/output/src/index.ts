import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

server.registerTool('find', { inputSchema: z.object({ title: z.string().describe('A title') }) }, async () => ({
  content: [],
}));
