import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  return server;
}

async function answer(transport, req, res) {
  await transport.handleRequest(req, res, req.body);
}

express().post('/mcp', express.json(), async (req, res) => {
  const server = build();
  const transport = new DualEraTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  await connectEitherEra(server, transport);
  await answer(transport, req, res);
  await server.sendLoggingMessage({ level: 'info', data: 'answered' });
});
