import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' }, { capabilities: { resources: { subscribe: true } } });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

type Session = { server: McpServer; transport: StreamableHTTPServerTransport };
const open = new Map<string, Session>();
const admins = new Map<string, Session>();

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const known = open.get(String(req.headers['mcp-session-id']));
  if (known) return known.transport.handleRequest(req, res, req.body);
  const server = build();
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => {
      open.set(id, { server, transport });
      if (req.get('x-admin')) admins.set(id, { server, transport });
    },
  });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.post('/saved', async (req, res) => {
  open.get(String(req.query.id))?.server.sendToolListChanged();
  for (const [id, { server }] of open) {
    if (id === req.query.id) continue;
    server.sendPromptListChanged();
  }
  for (const [id, { server }] of open) await server.server.sendResourceUpdated({ uri: `inbox://${id}` });
  for (const { server } of admins.values()) server.sendResourceListChanged();
  res.end();
});
