import { Server } from '@modelcontextprotocol/server';
import { adapt, runSubscribeHandlers, serveInstance, subscribeOnListen, withPlainHooks } from './mcp-compat.js';
import { openTransport } from './open.js';
import { MaskedStdio } from './transports/masked.js';

const watched: string[] = [];
const server = new Server({ name: 'watcher', version: '1.0.0' }, { capabilities: { tools: {}, resources: { subscribe: true } } });
server.setRequestHandler('resources/subscribe', async request => {
  watched.push(request.params.uri);
  return {};
});
server.setRequestHandler('tools/call', async () => ({ content: [{ type: 'text', text: `secret ${watched}` }] }));

const transport = openTransport(process.env.EMBEDDED !== undefined);
await (transport instanceof MaskedStdio ? serveInstance(adapt(server, runSubscribeHandlers), subscribeOnListen(withPlainHooks(transport))) : server.connect(transport));
