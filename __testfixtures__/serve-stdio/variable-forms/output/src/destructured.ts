import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

function makeApp() {
  const server = new McpServer({ name: 'destructured', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return { server, toolCount: 1 };
}

function createServer() {
  const { server } = makeApp();
  return server;
}

serveStdio(createServer, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  ),
  onerror: console.error,
});
