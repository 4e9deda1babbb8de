import type { McpServer } from '@modelcontextprotocol/server';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { toNodeHandler } from '@modelcontextprotocol/node';
import express from 'express';

export function createApp(createServer: () => McpServer) {
  const app = express();
  const handler = toNodeHandler(createMcpHandler(createServer, { maxSubscriptions: 0, onerror: console.error }));
  app.post('/mcp', express.json(), async (req, res) => {
    await handler(req, res, req.body);
  });
  return app;
}
