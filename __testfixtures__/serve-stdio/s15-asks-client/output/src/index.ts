import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { confirm } from './confirm.js';
import { adaptFactory, rememberClient, resumeOnRetry } from './mcp-compat.js';

function createServer(): McpServer {
  const app = new McpServer({ name: 'purger', version: '1.0.0' });
  app.registerTool('purge', {}, async () => ({
    content: [{ type: 'text', text: (await confirm(app, 'Sure?')) ? 'purged' : 'kept' }],
  }));
  return app;
}

serveStdio(adaptFactory(createServer, resumeOnRetry, rememberClient), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
