import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import express from 'express';

let tenant = '';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  const own = tenant;
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: own }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  tenant = req.hostname;
  const server = build();
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  await toNodeHandler(handler)(req, res, req.body);
});
