import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { adaptFactory, followRoots, initializeOnFirstRequest, rememberClient } from './mcp-compat.js';

let count = 0;

function createServer(): McpServer {
  const server = new McpServer({ name: 'unaffected', version: '1.0.0' });

  async function countRoots(): Promise<void> {
    count = (await server.server.listRoots()).roots.length;
  }

  server.server.oninitialized = () => {
    void countRoots();
    server.registerTool('unlock', {}, async () => {
      await countRoots();
      server.registerTool(`unlocked-${count}`, {}, () => ({ content: [] }));
      return { content: [] };
    });
  };

  return server;
}

serveStdio(adaptFactory(createServer, followRoots, initializeOnFirstRequest, rememberClient), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
