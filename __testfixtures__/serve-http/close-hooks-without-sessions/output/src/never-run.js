import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.server.onclose = () => process.exit(0);
  return server;
}

express().post('/mcp', express.json(), async (req, res) => {
  const server = build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the route never runs the close hook at src/never-run.js:7, and each 2026-07-28 request would.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
