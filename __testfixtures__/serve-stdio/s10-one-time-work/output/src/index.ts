import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

let hasStarted = false;

function makeApp(): McpServer {
  const app = new McpServer({ name: 'bridge', version: '1.0.0' });
  // serveStdio may build the server again, and this has to run once.
  if (!hasStarted) {
    hasStarted = true;
    (process.env.SIGNALS ?? 'SIGINT').split(',').forEach(signal => process.on(signal, () => process.exit(0)));
  }
  app.registerTool('listeners', {}, async () => ({
    content: [{ type: 'text', text: String(process.listenerCount('SIGINT')) }],
  }));
  return app;
}

// Run the set-up once now, so that it takes effect, or fails, at start-up.
makeApp();
serveStdio(makeApp, { onerror: console.error });
