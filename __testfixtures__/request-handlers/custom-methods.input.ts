import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { z } from 'zod';

const server = new Server({ name: 'a', version: '1' });
const Search = z.object({ method: z.literal('shop/search'), params: z.object({ text: z.string() }) });

server.setRequestHandler(Search, async request => ({ found: request.params.text }));
server.setNotificationHandler(
  z.object({ method: z.literal('shop/opened'), params: z.object({ at: z.string() }) }),
  ({ params: { at } }) => console.error(at),
);
server.setRequestHandler(Search, async request => ({ echo: request }));
