import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';
import { addTools } from './tools.js';

const open = new Map<string, StreamableHTTPServerTransport>();
const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const known = open.get(req.get('mcp-session-id') ?? '');
  if (known) return known.handleRequest(req, res, req.body);
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => void open.set(id, transport),
  });
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  addTools(server, name => name.toUpperCase());
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
