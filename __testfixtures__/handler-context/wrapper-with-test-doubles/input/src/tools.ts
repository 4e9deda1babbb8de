import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { timed } from './timed.js';

export function addTools(server: McpServer) {
  const echo = timed(async ({ text }, extra) => ({ content: [{ type: 'text', text: `${extra.requestId}: ${text}` }] }));
  server.registerTool('echo', { inputSchema: z.object({ text: z.string() }) }, echo);
}
