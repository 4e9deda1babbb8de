import type { McpServer } from '@modelcontextprotocol/server';

export async function confirm(app: McpServer, message: string): Promise<boolean> {
  // TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  const reply = await app.server.elicitInput({ message, requestedSchema: { type: 'object', properties: {} } });
  return reply.action === 'accept';
}
