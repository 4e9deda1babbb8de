import type { Client } from '@modelcontextprotocol/client';

// #region
export async function runFirst(client: Client) {
  const { tools, nextCursor } = await client.request({ method: 'tools/list' });
  const result = await client.callTool({ name: tools[0]!.name }, { toolDefinition: tools[0] });
  return { result, hasMore: nextCursor !== undefined };
}
// #endregion
