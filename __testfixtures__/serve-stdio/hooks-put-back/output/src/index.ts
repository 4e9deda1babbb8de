import { PassThrough } from 'node:stream';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

let calls = 0;

function countCalls(transport: Transport): void {
  transport.onmessage = message => {
    const request = message as { method?: string };
    if (request.method !== 'tools/call') return;
    calls++;
  };
}

function createServer(): McpServer {
  const server = new McpServer({ name: 'hooked', version: '1.0.0' });
  server.registerTool('calls', {}, async () => ({ content: [{ type: 'text', text: String(calls) }] }));
  server.registerTool('quit', {}, async () => {
    setImmediate(() => void server.close());
    return { content: [] };
  });
  return server;
}

// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
);
transport.onclose = () => {
  process.exitCode = 7;
  console.error(`Closed after ${calls} calls`);
};
countCalls(transport);
const ownOnClose = transport.onclose;
const ownOnMessage = transport.onmessage;
serveStdio(createServer, { transport, onerror: console.error });
// serveStdio has replaced onclose, so call both.
const sdkOnClose = transport.onclose;
transport.onclose = () => {
  ownOnClose?.();
  sdkOnClose?.();
};
// serveStdio has replaced onmessage, so call both.
const sdkOnMessage = transport.onmessage;
transport.onmessage = (message) => {
  ownOnMessage?.(message);
  sdkOnMessage?.(message);
};
