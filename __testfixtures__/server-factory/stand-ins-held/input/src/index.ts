import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Express } from 'express';

const open = new Map<string, StreamableHTTPServerTransport>();

export function mount(app: Express, server: McpServer): void {
  app.all('/mcp', async (req, res) => {
    const known = open.get(req.get('mcp-session-id') ?? '');
    if (known) return known.handleRequest(req, res, req.body);
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: id => void open.set(id, transport),
    });
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  });
}

export const mountDefault = (app: Express) => mount(app, new McpServer({ name: 'default', version: '1.0.0' }));
