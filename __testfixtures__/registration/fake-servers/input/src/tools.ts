import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export function addTools(server: McpServer): void {
  server.tool('lend', 'Lend a book', { title: z.string() }, async ({ title }) => ({ content: [{ type: 'text', text: title }] }));
}
