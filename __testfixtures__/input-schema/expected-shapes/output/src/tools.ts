import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function addLending(server: McpServer) {
  server.registerTool('lend', { title: 'Lend', inputSchema: z.object({ isbn: z.string() }) }, async () => ({
    content: [],
  }));
}
