import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, SubscribeRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { openTransport } from './open.js';

const watched: string[] = [];
const server = new Server({ name: 'watcher', version: '1.0.0' }, { capabilities: { tools: {}, resources: { subscribe: true } } });
server.setRequestHandler(SubscribeRequestSchema, async request => {
  watched.push(request.params.uri);
  return {};
});
server.setRequestHandler(CallToolRequestSchema, async () => ({ content: [{ type: 'text', text: `secret ${watched}` }] }));

const transport = openTransport(process.env.EMBEDDED !== undefined);
await server.connect(transport);
