import { PassThrough } from 'node:stream';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createServer } from './server.js';

let handle: StdioServerHandle | undefined;

process.on('SIGTERM', () => handle?.close());

async function main(): Promise<void> {
  console.error('starting');
  handle = serveStdio(
    () => {
      const server = createServer();
      server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
      return server;
    },
    {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(
        process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      ),
      onerror: console.error,
    },
  );
}

await main();
