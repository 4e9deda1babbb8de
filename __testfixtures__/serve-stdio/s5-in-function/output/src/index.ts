import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

async function boot(): Promise<void> {
  const createServer = (): Server => {
    const app = new Server({ name: 'signals', version: '1.0.0' }, { capabilities: { tools: {} } });
    app.setRequestHandler('tools/call', async () => ({
      content: [{ type: 'text', text: String(process.listenerCount('SIGTERM')) }],
    }));
    return app;
  };

  process.on('SIGTERM', () => process.exit(0));
  serveStdio(createServer, { onerror: console.error });
}

await boot();
