import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import express from 'express';

let busy = 0;

function build(tenant: string) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: tenant }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/named', async (req, res) => {
  const server = build(req.hostname);
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  await toNodeHandler(handler)(req, res, req.body);
});
app.post('/finally', async (req, res) => {
  let server: McpServer | undefined;
  try {
    server = build(req.hostname);
    const mcpServer = server;
    const handler = createMcpHandler(() => mcpServer, { maxSubscriptions: 0 });
    await toNodeHandler(handler)(req, res, req.body);
  } catch {
    res.status(500).end();
  }
});
app.post('/books', async (req, res) => {
  busy++;
  res.on('close', () => {
    busy--;
  });
  const server = build(req.hostname);
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  await toNodeHandler(handler)(req, res, req.body);
});
