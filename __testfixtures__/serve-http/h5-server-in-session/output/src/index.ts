import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport, needsNewServer } from './mcp-compat.js';

const open = new Map<string, { transport: NodeStreamableHTTPServerTransport; server: McpServer }>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  const session = open.get(req.get('mcp-session-id') ?? '');
  let transport: NodeStreamableHTTPServerTransport;
  let server: McpServer;
  if (session) {
    transport = session.transport;
    server = session.server;
  } else if (needsNewServer(req.body) || (Array.isArray(req.body) && needsNewServer(req.body[0]))) {
    server = build();
    transport = new DualEraTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => void open.set(id, { transport, server }),
    });
    await connectEitherEra(server, transport);
  } else {
    return void res.status(400).end();
  }
  await transport.handleRequest(req, res, req.body);
});
