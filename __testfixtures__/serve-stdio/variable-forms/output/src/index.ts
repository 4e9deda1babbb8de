import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

let handle: StdioServerHandle | undefined;
let transport: StdioServerTransport | undefined;

async function stop(): Promise<void> {
  if (handle) {
    await handle.close();
    handle = undefined;
  }
  await transport?.close();
  console.error('closed');
  process.exit(0);
}

async function main(): Promise<void> {
  const createServer = (): McpServer => {
    const server = new McpServer({ name: 'set-later', version: '1.0.0' });
    server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return server;
  };

  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport = new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  );
  handle = serveStdio(createServer, { transport, onerror: console.error });
}

process.on('SIGINT', stop);
await main();
