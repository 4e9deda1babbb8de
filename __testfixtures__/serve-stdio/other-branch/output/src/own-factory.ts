import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { inspect } from './inspect.js';

function build() {
  return new McpServer({ name: 'own-factory', version: '1.0.0' });
}

const server = build();

if (process.env.INSPECT) {
  inspect(server);
} else {
  serveStdio(build, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(
      process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
    ),
    onerror: console.error,
  });
}
