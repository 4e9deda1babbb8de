import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

type Session = { server: McpServer; transport: NodeStreamableHTTPServerTransport };
const isStateless = process.env.MODE === 'stateless';
let tickets = 10;
const open = new Map<string, Session>();

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  if (isStateless) {
    const mcpServer = build();
    const handler = createMcpHandler(() => mcpServer, { maxSubscriptions: 0 });
    return toNodeHandler(handler)(req, res, req.body);
  }
  const known = open.get(String(req.headers['mcp-session-id']));
  if (known) return known.transport.handleRequest(req, res, req.body);
  // TODO(mcp-v2/session-state): This runs once for a session, and would run for each 2026-07-28 request: it changes tickets, which all sessions share.
  // Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
  if (tickets-- <= 0) return void res.sendStatus(429);
  const server = build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-state at src/index.ts:29.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => {
      open.set(id, { server, transport });
    },
  });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
