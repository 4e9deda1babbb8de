import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

declare global {
  var tracer: TracingTransport | undefined;
}

class TracingTransport extends StdioServerTransport {
  trace(line: string): void {
    console.error(line);
  }
}

// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new TracingTransport(
  process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
);
globalThis.tracer = transport;

function createServer(): McpServer {
  const server = new McpServer({ name: 'own-methods', version: '1.0.0' });
  server.registerTool('ping', {}, async () => {
    globalThis.tracer?.trace('ping');
    return { content: [] };
  });
  return server;
}

serveStdio(createServer, { transport, onerror: console.error });
transport.trace('ready');
