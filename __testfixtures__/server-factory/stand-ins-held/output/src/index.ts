import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import type { Express } from 'express';
import { standInFor } from './mcp-compat.js';

const open = new Map<string, NodeStreamableHTTPServerTransport>();

export function mount(app: Express, server: McpServer): void {
  app.all('/mcp', async (req, res) => {
    const known = open.get(req.get('mcp-session-id') ?? '');
    if (known) return known.handleRequest(req, res, req.body);
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because other packages can add handlers through src/index.ts:8, and those may depend on a session.
    // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
    const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: id => void open.set(id, transport),
    });
    await standInFor(server).connect(transport);
    await transport.handleRequest(req, res, req.body);
  });
}

export const mountDefault = (app: Express) => mount(app, new McpServer({ name: 'default', version: '1.0.0' }));
