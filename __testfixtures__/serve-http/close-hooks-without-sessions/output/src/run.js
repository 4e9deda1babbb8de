import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.server.onclose = () => process.exit(0);
  return server;
}

express().post('/mcp', express.json(), async (req, res) => {
  const server = build();
  const transport = new DualEraTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  res.on('close', () => server.close());
  await connectEitherEra(server, transport);
  await transport.handleRequest(req, res, req.body);
});
