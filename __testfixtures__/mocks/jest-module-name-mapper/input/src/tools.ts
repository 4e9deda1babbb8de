import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export function addTools(server: McpServer) {
  server.tool('since', { day: z.coerce.date() }, async () => ({ content: [] }));
}
