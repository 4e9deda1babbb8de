import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function addLending(server: McpServer) {
  server.registerTool(
    'lend',
    { description: 'Lends a book.', inputSchema: z.object({ isbn: z.string() }) },
    async () => ({ content: [] }),
  );
}
