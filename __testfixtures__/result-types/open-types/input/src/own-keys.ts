import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';

const options = {
  capabilities: { tools: { search: true } },
};
export const server = new Server({ name: 'own-keys', version: '1.0.0' }, options);

export function inCategory(tools: Tool[], category: string): string[] {
  return tools.filter(tool => tool.category === category).map(tool => tool.name);
}

export async function hiddenCount(client: Client): Promise<number> {
  const { tools } = await client.listTools();
  return tools.length > 0 && tools[0].annotations?.hidden ? 1 : 0;
}

export const rankOf = (tool: Tool & { rank: number }): number => tool.rank;
export const ownerOf = (tool: Tool): unknown => ('owner' in tool ? tool.owner : undefined);
