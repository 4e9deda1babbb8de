import type { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

export async function overStdio(createServer: () => McpServer): Promise<void> {
  const handle = serveStdio(createServer, { onerror: console.error });
  process.on('SIGINT', () => handle.close());
}
