import { setTimeout as sleep } from 'node:timers/promises';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';

export async function start(): Promise<void> {
  const { McpServer } = await import('@modelcontextprotocol/server');
  const { StdioServerTransport } = await import('@modelcontextprotocol/server/stdio');

  const createServer = () => {
    const server = new McpServer({ name: 'lazy', version: '1.0.0' });
    server.registerTool('nap', {}, async () => ({ content: [{ type: 'text', text: await sleep(10, 'awake') }] }));
    return server;
  };

  serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}
