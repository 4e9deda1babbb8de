import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function createServer(): McpServer {
  const app = new McpServer({ name: 'status', version: '1.0.0' });
  app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return app;
}

serveStdio(createServer, { onerror: console.error });
