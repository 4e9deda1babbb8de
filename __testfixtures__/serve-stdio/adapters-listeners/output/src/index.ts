import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { adaptFactory, runSubscribeHandlers, subscribeOnListen } from './mcp-compat.js';

const watched: string[] = [];

function createServer(): McpServer {
  const server = new McpServer(
    { name: 'board', version: '1.0.0' },
    { capabilities: { resources: { subscribe: true } } },
  );

  server.server.setRequestHandler('resources/subscribe', ({ params }) => {
    if (params.uri === 'board://payroll') throw new Error('Not for you');
    watched.push(params.uri);
    return {};
  });
  server.server.setRequestHandler('resources/unsubscribe', ({ params }) => {
    watched.splice(watched.indexOf(params.uri), 1);
    return {};
  });
  server.registerTool('edit', {}, async () => {
    await sleep(50);
    for (const uri of ['board://news', 'board://payroll']) await server.server.sendResourceUpdated({ uri });
    return { content: [{ type: 'text', text: watched.join() }] };
  });

  return server;
}

serveStdio(adaptFactory(createServer, runSubscribeHandlers), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: subscribeOnListen(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }))),
  onerror: console.error,
});
