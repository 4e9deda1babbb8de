import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import { toNodeHandler } from '@modelcontextprotocol/node';
import express from 'express';
import { allowBrowsers } from './browsers.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.use(allowBrowsers);
app.get('/mcp', async (_req, res) => {
  await build().connect(new SSEServerTransport('/messages', res));
});
const handler = toNodeHandler(createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error }));
app.post('/mcp', async (req, res) => {
  await handler(req, res, req.body);
});
