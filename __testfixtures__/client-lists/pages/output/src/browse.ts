import { Client, type ListPromptsRequest } from '@modelcontextprotocol/client';

const client = new Client({ name: 'browser', version: '1.0.0' });

const hasMore = (page: { nextCursor?: string }) => page.nextCursor !== undefined;

export async function firstPages(signal: AbortSignal) {
  const { resources, nextCursor } = await client.request({ method: 'resources/list' });
  const tools = await client.request({ method: 'tools/list' }, { signal });
  return { resources, nextCursor, hasMoreTools: hasMore(tools) };
}

export const forward = (params: ListPromptsRequest['params']) => client.request({ method: 'prompts/list', params });

export async function hasTemplates() {
  try {
    await client.request({ method: 'resources/templates/list' });
    return true;
  } catch {
    return false;
  }
}
