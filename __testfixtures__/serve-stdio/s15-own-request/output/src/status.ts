import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

function createServer(): McpServer {
  const app = new McpServer({ name: 'status', version: '1.0.0' });
  app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return app;
}

serveStdio(createServer, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
