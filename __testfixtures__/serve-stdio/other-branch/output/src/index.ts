import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { inspect } from './inspect.js';

let handle: StdioServerHandle | undefined;

function createServer(): McpServer {
  const server = new McpServer({ name: 'branches', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [] }));
  return server;
}

const server = createServer();

if (process.env.INSPECT) {
  inspect(server);
} else {
  handle = serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(
      process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
    ),
    onerror: console.error,
  });
}

process.once('SIGTERM', async () => {
  await (handle ?? server).close();
});
