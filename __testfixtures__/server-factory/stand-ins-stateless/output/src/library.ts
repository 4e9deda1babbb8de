import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type McpServer } from '@modelcontextprotocol/server';
import type { Express } from 'express';
import { standInFor } from './mcp-compat.js';

export function mount(app: Express, options: { path: string; server: McpServer }): void {
  app.post(options.path, async (req, res) => {
    const server = standInFor(options.server);
    const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
    await toNodeHandler(handler)(req, res, req.body);
  });
}
