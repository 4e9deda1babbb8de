import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { ListPromptsRequest } from '@modelcontextprotocol/sdk/types.js';

const client = new Client({ name: 'browser', version: '1.0.0' });

const hasMore = (page: { nextCursor?: string }) => page.nextCursor !== undefined;

export async function firstPages(signal: AbortSignal) {
  const { resources, nextCursor } = await client.listResources();
  const tools = await client.listTools(undefined, { signal });
  return { resources, nextCursor, hasMoreTools: hasMore(tools) };
}

export const forward = (params: ListPromptsRequest['params']) => client.listPrompts(params);

export async function hasTemplates() {
  try {
    await client.listResourceTemplates();
    return true;
  } catch {
    return false;
  }
}
