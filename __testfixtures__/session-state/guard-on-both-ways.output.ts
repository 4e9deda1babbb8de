import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';

const open = new Map<string, StreamableHTTPServerTransport>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const id = req.get('mcp-session-id');
  let transport = id ? open.get(id) : undefined;
  if (transport) {
    console.log('resuming', id);
    if (!req.get('x-key')) return void res.status(401).end();
  } else if (!id && isInitializeRequest(req.body)) {
    if (!req.get('x-key')) return void res.status(401).end();
    const created: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: issued => void open.set(issued, created),
    });
    await build().connect(created);
    transport = created;
  } else {
    res.status(400).json({ error: 'No session' });
    return;
  }
  await transport.handleRequest(req, res, req.body);
});
