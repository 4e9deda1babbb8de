import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export function addTools(server: McpServer) {
  server.tool('echo', 'Say it again', { text: z.string() }, async ({ text }) => ({ content: [{ type: 'text', text }] }));
}
