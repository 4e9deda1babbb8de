import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import express from 'express';

function build(tenant = '') {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: tenant }] }));
  return server;
}

const app = express();
app.use(express.json());
const handler = toNodeHandler(createMcpHandler(() => build(), { maxSubscriptions: 0, onerror: console.error }));
app.post('/hoisted', async (req, res) => {
  await handler(req, res, req.body);
});
app.post('/in-place', async (req, res) => {
  const server = build(req.hostname);
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  // Not before the body is parsed.
  await toNodeHandler(handler)(req, res, req.body);
});
