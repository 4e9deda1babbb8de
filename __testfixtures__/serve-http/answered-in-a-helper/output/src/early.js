import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  return server;
}

async function answer(transport, req, res) {
  void transport.handleRequest(req, res, req.body);
}

express().post('/mcp', express.json(), async (req, res) => {
  const server = build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/early.js:21 needs the connection before the request shows its era.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  await server.connect(transport);
  await answer(transport, req, res);
  await server.sendLoggingMessage({ level: 'info', data: 'answered' });
});
