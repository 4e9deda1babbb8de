import { PassThrough } from 'node:stream';
import type { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

export async function overStdio(createServer: () => McpServer): Promise<void> {
  const handle = serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(
      process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
    ),
    onerror: console.error,
  });
  process.on('SIGINT', () => handle.close());
}
