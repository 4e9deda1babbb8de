import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

server.registerTool('find', { inputSchema: z.object({ title: z.string() }) }, async () => ({ content: [] }));
