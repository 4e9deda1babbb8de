import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { standInFor } from '../mcp-compat.js';

export function createApp(server: McpServer) {
  const app = express();
  const handler = toNodeHandler(
    createMcpHandler(() => standInFor(server), { maxSubscriptions: 0, onerror: console.error }),
  );
  app.post('/mcp', express.json(), async (req, res) => {
    await handler(req, res, req.body);
  });
  return app;
}
