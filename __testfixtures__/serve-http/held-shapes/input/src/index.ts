import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

class Counted extends StreamableHTTPServerTransport {}

const open = new Map<string, StreamableHTTPServerTransport>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/subclass', async (req, res) => {
  const transport = new Counted({ sessionIdGenerator: undefined });
  await build().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.post('/hook', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(transport);
  const deliver = transport.onmessage;
  transport.onmessage = message => deliver?.({ ...message });
  await transport.handleRequest(req, res, req.body);
});
app.post('/early', async (req, res) => {
  const server = build();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await server.sendLoggingMessage({ level: 'info', data: 'connected' });
  await transport.handleRequest(req, res, req.body);
});
app.post('/stored', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await build().connect(transport);
  open.set(req.hostname, transport);
  await transport.handleRequest(req, res, req.body);
});
