import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type McpServer } from '@modelcontextprotocol/server';
import type { Express } from 'express';

// #region
export function mount(app: Express, createServer: () => McpServer): void {
  const handler = toNodeHandler(createMcpHandler(createServer));
  app.post('/mcp', (req, res) => handler(req, res, req.body));
}
// #endregion
