import type { Client } from '@modelcontextprotocol/sdk/client/index.js';

export const nextOf = async (client: Pick<Client, 'listResources'>) => (await client.listResources()).nextCursor;

export const nextPrompts = async (client: Client) => (await client.listPrompts()).nextCursor;
