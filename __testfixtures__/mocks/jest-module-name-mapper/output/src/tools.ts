import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { zod3 } from './mcp-compat.js';

export function addTools(server: McpServer) {
  server.registerTool('since', { inputSchema: zod3(z.object({ day: z.coerce.date() })) }, async () => ({
    content: [],
  }));
}
