import { McpServer } from '@modelcontextprotocol/server';
import { overStdio } from './stdio.js';

function createServer(): McpServer {
  const app = new McpServer({ name: 'passed', version: '1.0.0' });
  app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return app;
}

await overStdio(createServer);
