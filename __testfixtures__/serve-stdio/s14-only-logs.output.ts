import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function createServer(): McpServer {
  const app = new McpServer({ name: 'polite', version: '1.0.0' });
  app.server.oninitialized = () => console.error('hello', app.server.getClientVersion()?.name);
  return app;
}

serveStdio(createServer, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
