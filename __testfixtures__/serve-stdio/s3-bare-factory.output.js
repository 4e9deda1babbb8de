import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const makeBareApp = () => new McpServer({ name: 'bare', version: '1.0.0' });
const addTools = app => app.registerTool('ping', {}, async () => ({ content: [] }));

function createServer() {
  const app = makeBareApp();
  addTools(app);
  return app;
}

serveStdio(createServer, { onerror: console.error });
