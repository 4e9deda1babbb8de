import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const client = new Client({ name: 'demo', version: '1.0.0' }, { capabilities: { roots: {} } });

client.setRequestHandler(ListRootsRequestSchema, async (_request, extra) => {
  extra.signal.throwIfAborted();
  return { roots: [{ uri: `file:///${extra.requestId}` }] };
});
