import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  const timer = setInterval(() => {}, 1000);
  server.server.onclose = () => clearInterval(timer);
  return server;
}

express().post('/mcp', express.json(), async (req, res) => {
  const server = build();
  const transport = new DualEraTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  await connectEitherEra(server, transport);
  await transport.handleRequest(req, res, req.body);
});
