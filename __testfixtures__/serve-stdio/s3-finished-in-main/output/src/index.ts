import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

function createServer(): McpServer {
  const app = new McpServer({ name: 'relay', version: '1.0.0' });
  app.registerTool('ping', {}, async () => say('pong'));
  return app;
}

async function openLinks(): Promise<string[]> {
  console.error('opening links');
  return setTimeout(1, ['north', 'south']);
}

async function boot(): Promise<void> {
  const links = await openLinks();
  process.on('SIGHUP', () => links.pop());
  serveStdio(
    () => {
      const app = createServer();
      // Needs the links.
      app.registerTool('links', {}, async () => say(links.join()));
      return app;
    },
    {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
      onerror: console.error,
    },
  );
}

await boot();
