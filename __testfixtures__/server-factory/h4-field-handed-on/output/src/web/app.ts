import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type McpServer } from '@modelcontextprotocol/server';
import express from 'express';

export function createApp(createServer: () => McpServer) {
  const app = express();
  const handler = toNodeHandler(createMcpHandler(createServer, { maxSubscriptions: 0, onerror: console.error }));
  app.post('/mcp', express.json(), async (req, res) => {
    await handler(req, res, req.body);
  });
  return app;
}
