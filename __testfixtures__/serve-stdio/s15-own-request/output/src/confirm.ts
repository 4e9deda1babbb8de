import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export async function confirm(app: McpServer, message: string): Promise<boolean> {
  // TODO(mcp-v2/client-request): editor/confirm sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  const reply = await app.server.request({ method: 'editor/confirm', params: { message } }, z.object({ action: z.string() }));
  return reply.action === 'accept';
}
