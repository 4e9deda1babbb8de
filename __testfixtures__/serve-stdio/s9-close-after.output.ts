import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const makeApp = () => new McpServer({ name: 'closing', version: '1.0.0' });

const handle = serveStdio(makeApp, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  ),
  onerror: console.error,
});
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => handle.close().then(() => process.exit(0)));
}
