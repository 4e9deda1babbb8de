import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { adaptFactory, initializeOnFirstRequest } from './mcp-compat.js';

let isOpen = false;

function createServer(): McpServer {
  const app = new McpServer({ name: 'dashboard', version: '1.0.0' });
  app.registerTool('open', {}, async () => ({ content: [{ type: 'text', text: String(isOpen) }] }));
  app.server.oninitialized = () => {
    isOpen = true;
  };
  return app;
}

serveStdio(adaptFactory(createServer, initializeOnFirstRequest), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
