import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export function addLending(server: McpServer) {
  server.tool('lend', 'Lends a book.', { isbn: z.string() }, async () => ({ content: [] }));
}
