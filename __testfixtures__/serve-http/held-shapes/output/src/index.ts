import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

class Counted extends NodeStreamableHTTPServerTransport {}

const open = new Map<string, NodeStreamableHTTPServerTransport>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/subclass', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because its transport is a subclass, which a 2026-07-28 request would bypass.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new Counted({ sessionIdGenerator: undefined });
  await build().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.post('/hook', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because a 2026-07-28 request would bypass the transport hook at src/index.ts:30.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(transport);
  const deliver = transport.onmessage;
  transport.onmessage = message => deliver?.({ ...message });
  await transport.handleRequest(req, res, req.body);
});
app.post('/early', async (req, res) => {
  const server = build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/index.ts:40 needs the connection before the request shows its era.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await server.sendLoggingMessage({ level: 'info', data: 'connected' });
  await transport.handleRequest(req, res, req.body);
});
app.post('/stored', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the transport is stored at src/index.ts:48 even if no session opens, as on 2026-07-28 none does.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await build().connect(transport);
  open.set(req.hostname, transport);
  await transport.handleRequest(req, res, req.body);
});
