import type { Client } from '@modelcontextprotocol/client';
import { Server, type ServerCapabilities, type Tool } from '@modelcontextprotocol/server';

const options = {
  capabilities: { tools: { search: true } } as ServerCapabilities,
};
export const server = new Server({ name: 'own-keys', version: '1.0.0' }, options);

export function inCategory(tools: Tool[], category: string): string[] {
  return tools.filter(tool => (tool as Record<string, unknown>).category === category).map(tool => tool.name);
}

export async function hiddenCount(client: Client): Promise<number> {
  const { tools } = await client.listTools();
  return tools.length > 0 && (tools[0].annotations as Record<string, unknown> | undefined)?.hidden ? 1 : 0;
}

export const rankOf = (tool: Tool & { rank: number }): number => tool.rank;
export const ownerOf = (tool: Tool): unknown => ('owner' in tool ? tool.owner : undefined);
