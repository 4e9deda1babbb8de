import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

interface Shutdown {
  name: string;
  transport?: { close(): Promise<void> };
}

function stopOnSignal(shutdown: Shutdown): void {
  process.once('SIGTERM', () => {
    console.error(`Stopping ${shutdown.name}`);
    if (shutdown.transport && typeof shutdown.transport.close === 'function') void shutdown.transport.close();
  });
}

function createServer(): McpServer {
  const server = new McpServer({ name: 'closed', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
);
serveStdio(createServer, { transport, onerror: console.error });
stopOnSignal({ name: 'closed', transport });
