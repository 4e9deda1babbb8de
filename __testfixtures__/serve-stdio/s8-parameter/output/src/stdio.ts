import type { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';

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
