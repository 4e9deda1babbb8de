import { PassThrough } from 'node:stream';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { Holder } from './holder.js';

async function main(): Promise<void> {
  const createServer = () => {
    const server = Holder.getServer();
    server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return server;
  };

  serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}

await main();
