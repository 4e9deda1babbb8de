import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';

const open = new Map<string, { transport: StreamableHTTPServerTransport; server: McpServer }>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  const session = open.get(req.get('mcp-session-id') ?? '');
  let transport: StreamableHTTPServerTransport;
  let server: McpServer;
  if (session) {
    transport = session.transport;
    server = session.server;
  } else if (isInitializeRequest(req.body) || (Array.isArray(req.body) && isInitializeRequest(req.body[0]))) {
    server = build();
    transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => void open.set(id, { transport, server }),
    });
    await server.connect(transport);
  } else {
    return void res.status(400).end();
  }
  await transport.handleRequest(req, res, req.body);
});
