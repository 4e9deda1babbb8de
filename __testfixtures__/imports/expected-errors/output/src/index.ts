// the resolver is too old for this path
import { Server, type Transport } from '@modelcontextprotocol/server';
import { format } from 'node:util';

export const server = new Server({ name: format('%s', 'a'), version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/list', async () => ({ tools: [] }));

export type Link = Transport;

export async function loadClient() {
  // ESM only
  const { Client } = await import('@modelcontextprotocol/client');
  // @ts-expect-error it takes arguments
  return new Client();
}
