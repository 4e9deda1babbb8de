// @ts-expect-error the resolver is too old for this path
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
// @ts-ignore
import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
// @ts-expect-error
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { format } from 'node:util';

export const server = new Server({ name: format('%s', 'a'), version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: [] }));

export type Link = Transport;

export async function loadClient() {
  // @ts-expect-error: ESM only
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  // @ts-expect-error it takes arguments
  return new Client();
}
