import { InMemoryTransport, McpServer, type Transport } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';

let transport: Transport | undefined;

function useMemory(): void {
  transport = InMemoryTransport.createLinkedPair()[0];
}

function createServer(): McpServer {
  const server = new McpServer({ name: 'decided', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

if (process.env.IN_MEMORY) {
  useMemory();
} else {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport = new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  );
  console.error('Using stdio');
  serveStdio(createServer, { transport, onerror: console.error });
}

process.once('SIGTERM', () => void transport?.close());
