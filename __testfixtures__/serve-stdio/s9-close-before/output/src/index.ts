import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

let handle: StdioServerHandle | undefined;

function createServer(): McpServer {
  const app = new McpServer({ name: 'closing', version: '1.0.0' });
  app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return app;
}

process.on('SIGINT', async () => {
  await handle?.close();
  console.error('closed');
});
process.on('SIGTERM', () => {
  void Promise.resolve(handle?.close()).then(() => process.exit(0));
});

async function main(): Promise<void> {
  handle = serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(
      process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
    ),
    onerror: console.error,
  });
}

await main();
