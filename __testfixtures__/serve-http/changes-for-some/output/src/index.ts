import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' }, { capabilities: { resources: { subscribe: true } } });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

type Session = { server: McpServer; transport: NodeStreamableHTTPServerTransport };
const open = new Map<string, Session>();
const admins = new Map<string, Session>();

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const known = open.get(String(req.headers['mcp-session-id']));
  if (known) return known.transport.handleRequest(req, res, req.body);
  const server = build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of:
  // - subscriptions at src/index.ts:39, src/index.ts:44, src/index.ts:48
  // - subscriptions at src/index.ts:51
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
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
  // TODO(mcp-v2/subscriptions): Over HTTP, a 2026-07-28 listener would not get this change notification.
  // Publish the change with handler.notify on a createMcpHandler that lives as long as the process.
  open.get(String(req.query.id))?.server.sendToolListChanged();
  for (const [id, { server }] of open) {
    if (id === req.query.id) continue;
    // TODO(mcp-v2/subscriptions): Over HTTP, a 2026-07-28 listener would not get this change notification.
    // Publish the change with handler.notify on a createMcpHandler that lives as long as the process.
    server.sendPromptListChanged();
  }
  // TODO(mcp-v2/subscriptions): Over HTTP, a 2026-07-28 listener would not get this change notification.
  // Publish the change with handler.notify on a createMcpHandler that lives as long as the process.
  for (const [id, { server }] of open) await server.server.sendResourceUpdated({ uri: `inbox://${id}` });
  // TODO(mcp-v2/subscriptions): Over HTTP, a 2026-07-28 listener would not get this change notification.
  // Publish the change with handler.notify on a createMcpHandler that lives as long as the process.
  for (const { server } of admins.values()) server.sendResourceListChanged();
  res.end();
});
