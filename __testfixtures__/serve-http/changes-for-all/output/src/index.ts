import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraListenTransport, notifyListeners } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' }, { capabilities: { resources: { subscribe: true } } });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

type Session = { server: McpServer; transport: NodeStreamableHTTPServerTransport };
const open = new Map<string, Session>();

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const known = open.get(String(req.headers['mcp-session-id']));
  if (known) return known.transport.handleRequest(req, res, req.body);
  const server = build();
  const transport: NodeStreamableHTTPServerTransport = new DualEraListenTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => {
      open.set(id, { server, transport });
    },
  }, open);
  await connectEitherEra(server, transport);
  await transport.handleRequest(req, res, req.body);
});
app.post('/saved', async (req, res) => {
  const uri = String(req.query.uri);
  for (const { server } of open.values()) {
    await server.server.sendResourceUpdated({ uri });
  }
  notifyListeners(open, { kind: 'resource_updated', uri });
  open.forEach(session => session.server.sendToolListChanged());
  notifyListeners(open, { kind: 'tools_list_changed' });
  res.end();
});

const http = app.listen(Number(process.env.PORT), '127.0.0.1');
process.on('SIGTERM', () => {
  for (const { transport } of open.values()) void transport.close();
  http.close();
});
