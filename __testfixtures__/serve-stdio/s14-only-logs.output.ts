import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function createServer(): McpServer {
  const app = new McpServer({ name: 'polite', version: '1.0.0' });
  app.server.oninitialized = () => console.error('hello', app.server.getClientVersion()?.name);
  return app;
}

serveStdio(createServer, { onerror: console.error });
