import type { Client } from '@modelcontextprotocol/sdk/client/index.js';

// #region
export async function runFirst(client: Client) {
  const { tools, nextCursor } = await client.listTools();
  return { result: await client.callTool({ name: tools[0]!.name }), hasMore: nextCursor !== undefined };
}
// #endregion
