import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());

const handler = toNodeHandler(createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error }));

// One server for each request.
app.post('/mcp', async (req, res) => {
  try {
    await handler(req, res, req.body);
  } catch (error) {
    console.error(error);
  }
});
