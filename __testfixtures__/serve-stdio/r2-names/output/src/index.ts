import { createServer } from 'node:http';
import { Socket } from 'node:net';
import { serveStdio as mcpServeStdio } from '@modelcontextprotocol/server/stdio';
import { App } from './vendor.js';

const transport = 'metrics.sock';
const server = createServer();
export const serveStdio = () => new Socket().connect(transport);

function createMcpServer(): App {
  const app = new App({ name: 'named', version: '1.0.0' });
  app.registerTool('listening', {}, async () => ({ content: [{ type: 'text', text: String(server.listening) }] }));
  return app;
}

mcpServeStdio(createMcpServer, { onerror: console.error });
