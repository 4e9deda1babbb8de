import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  return server;
}

async function answer(transport, req, res) {
  await transport.handleRequest(req, res, req.body);
}

express().post('/mcp', express.json(), async (req, res) => {
  const server = build();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  await server.connect(transport);
  await answer(transport, req, res);
  await server.sendLoggingMessage({ level: 'info', data: 'answered' });
});
