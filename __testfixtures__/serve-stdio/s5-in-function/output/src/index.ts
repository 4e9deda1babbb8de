import { PassThrough } from 'node:stream';
import { Server } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

async function boot(): Promise<void> {
  const createServer = (): Server => {
    const app = new Server({ name: 'signals', version: '1.0.0' }, { capabilities: { tools: {} } });
    app.setRequestHandler('tools/call', async () => ({
      content: [{ type: 'text', text: String(process.listenerCount('SIGTERM')) }],
    }));
    return app;
  };

  process.on('SIGTERM', () => process.exit(0));
  serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}

await boot();
