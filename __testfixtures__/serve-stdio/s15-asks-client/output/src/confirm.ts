import type { McpServer } from '@modelcontextprotocol/server';

export async function confirm(app: McpServer, message: string): Promise<boolean> {
  const reply = await app.server.elicitInput({ message, requestedSchema: { type: 'object', properties: {} } });
  return reply.action === 'accept';
}
