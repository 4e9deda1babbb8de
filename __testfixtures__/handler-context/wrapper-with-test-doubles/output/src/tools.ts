import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { timed } from './timed.js';

export function addTools(server: McpServer) {
  const echo = timed(async ({ text }, ctx) => ({ content: [{ type: 'text', text: `${ctx.mcpReq.id}: ${text}` }] }));
  server.registerTool('echo', { inputSchema: z.object({ text: z.string() }) }, echo);
}
