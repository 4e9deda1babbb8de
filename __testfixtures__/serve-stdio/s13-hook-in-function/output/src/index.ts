import { PassThrough } from 'node:stream';
import type { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

function trace(transport: Transport): void {
  transport.onmessage = message => console.error(message);
}

export function traceHttp(transport: NodeStreamableHTTPServerTransport): void {
  trace(transport);
}

// The SDK drops the replies in flight when its input ends, so this input never does.
const pipe = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
trace(pipe);
const ownOnMessage = pipe.onmessage;
serveStdio(() => new McpServer({ name: 'traced', version: '1.0.0' }), { transport: pipe, onerror: console.error });
// serveStdio has replaced onmessage, so call both.
const sdkOnMessage = pipe.onmessage;
pipe.onmessage = (message) => {
  ownOnMessage?.(message);
  sdkOnMessage?.(message);
};
