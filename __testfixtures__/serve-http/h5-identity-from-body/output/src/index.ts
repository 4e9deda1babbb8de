import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport, initializeParams, needsNewServer } from './mcp-compat.js';

const open = new Map<string, NodeStreamableHTTPServerTransport>();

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
  } else if (!id && needsNewServer(req.body)) {
    console.log('hello', initializeParams(req.body).clientInfo.name);
    const created: NodeStreamableHTTPServerTransport = new DualEraTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: issued => void open.set(issued, created),
    });
    await connectEitherEra(build(), created);
    transport = created;
  } else {
    res.status(400).json({ error: 'No session' });
    return;
  }
  await transport.handleRequest(req, res, req.body);
});
