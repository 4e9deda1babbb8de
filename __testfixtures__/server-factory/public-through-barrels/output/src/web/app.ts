import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import type { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

export function createApp(server: McpServer) {
  const app = express();
  app.post('/mcp', express.json(), async (req, res) => {
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because its server answers many requests, and 2026-07-28 needs a new one for each.
    // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    // TODO(mcp-v2/shared-server): All connections share this server, and v2 refuses a second one. It got no factory, because the code at src/web/app.ts:5 is given its server by code that is out of sight.
    // Build the server in a function, and call that function for each connection.
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  });
  return app;
}
