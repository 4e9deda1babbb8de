import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export async function confirm(app: McpServer, message: string): Promise<boolean> {
  const reply = await app.server.request({ method: 'editor/confirm', params: { message } }, z.object({ action: z.string() }));
  return reply.action === 'accept';
}
