import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import express from 'express';

export function mount(app: express.Express, make: () => McpServer, label: string) {
  console.log(label);
  const handler = toNodeHandler(createMcpHandler(make, { maxSubscriptions: 0, onerror: console.error }));
  app.post('/mcp', async (req, res) => {
    await handler(req, res, req.body);
  });
}

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

mount(express(), build, 'demo');
