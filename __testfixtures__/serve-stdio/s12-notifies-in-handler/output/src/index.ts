import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function createServer(): McpServer {
  const app = new McpServer({ name: 'growing', version: '1.0.0' });
  app.registerTool('grow', {}, async () => {
    app.sendToolListChanged();
    return { content: [] };
  });
  return app;
}

serveStdio(createServer, { onerror: console.error });
