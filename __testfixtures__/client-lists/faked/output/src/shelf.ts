import type { Client } from '@modelcontextprotocol/client';

// TODO(mcp-v2/client-call): Without a cursor, listResources() now gives every page at once, and no nextCursor.
// For one page, call client.request({ method, params }), and have test doubles follow.
export const nextOf = async (client: Pick<Client, 'listResources'>) => (await client.listResources()).nextCursor;

// TODO(mcp-v2/client-call): Without a cursor, listPrompts() now gives every page at once, and no nextCursor.
// For one page, call client.request({ method, params }), and have test doubles follow.
export const nextPrompts = async (client: Client) => (await client.listPrompts()).nextCursor;
