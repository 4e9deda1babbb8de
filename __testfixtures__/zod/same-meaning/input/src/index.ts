import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

server.tool('find', { title: z.string().describe('A title') }, async () => ({ content: [] }));
