import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { z } from 'zod';

const server = new Server({ name: 'a', version: '1' });
const Search = z.object({ method: z.literal('shop/search'), params: z.object({ text: z.string() }) });

server.setRequestHandler('shop/search', { params: Search.shape.params }, async params => ({ found: params.text }));
server.setNotificationHandler(
  'shop/opened',
  { params: z.object({ at: z.string() }) },
  ({ at }) => console.error(at),
);
// TODO(mcp-v2/registration): v2 takes the name of the method here, and not a schema of the request.
// Pass the method name and schemas instead: setRequestHandler('name', { params, result }, handler).
server.setRequestHandler(Search, async request => ({ echo: request }));
