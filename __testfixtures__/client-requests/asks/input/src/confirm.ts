import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export async function confirm(app: McpServer, message: string): Promise<boolean> {
  const { action } = await app.server.elicitInput({ message, requestedSchema: { type: 'object', properties: {} } });
  return action === 'accept';
}
