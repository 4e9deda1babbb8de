import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export function addLending(server: McpServer) {
  server.registerTool('lend', { title: 'Lend', inputSchema: { isbn: z.string() } }, async () => ({ content: [] }));
}
