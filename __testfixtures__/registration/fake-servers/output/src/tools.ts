import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function addTools(server: McpServer): void {
  server.registerTool('lend', { description: 'Lend a book', inputSchema: z.object({ title: z.string() }) }, async ({ title }) => ({ content: [{ type: 'text', text: title }] }));
}
