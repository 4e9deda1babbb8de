import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';
import { addTools } from './tools.js';

const open = new Map<string, NodeStreamableHTTPServerTransport>();
const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const known = open.get(req.get('mcp-session-id') ?? '');
  if (known) return known.handleRequest(req, res, req.body);
  const transport: NodeStreamableHTTPServerTransport = new DualEraTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => void open.set(id, transport),
  });
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  addTools(server, name => name.toUpperCase());
  await connectEitherEra(server, transport);
  await transport.handleRequest(req, res, req.body);
});
