import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect } from 'vitest';

export async function checkLists(client: Client) {
  await client.request({ method: 'tools/list' }, ListToolsResultSchema);
  await client.request({ method: 'prompts/list' });
  expect(client.request).toHaveBeenCalledWith(expect.objectContaining({ method: 'tools/list' }), expect.anything());
}
