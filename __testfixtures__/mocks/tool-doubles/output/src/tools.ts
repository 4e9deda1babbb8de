import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function addTools(server: McpServer) {
  server.registerTool('echo', { description: 'Say it again', inputSchema: z.object({ text: z.string() }) }, async ({ text }) => ({ content: [{ type: 'text', text }] }));
}
