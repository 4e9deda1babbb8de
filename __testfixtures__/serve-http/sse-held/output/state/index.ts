import { McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import express from 'express';

function build(id: string) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  // TODO(mcp-v2/session-state): 2026-07-28 has no session id, so it cannot tell whose data this is.
  // Return an id for this state from one tool and take it as an argument in the others.
  server.registerTool('ask', {}, async ctx => ({ content: [{ type: 'text', text: id + ctx.sessionId }] }));
  return server;
}

const open = new Map<string, SSEServerTransport>();
const app = express();
let tickets = 10;
// TODO(mcp-v2/session-state): This runs once for a session, and would run for each 2026-07-28 request: it changes tickets, which all sessions share.
// Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
app.get('/sse', (_req, res, next) => (tickets-- > 0 ? next() : void res.sendStatus(429)), async (_req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the transport is stored at index.ts:22 and never removed; and because the route itself writes to the stream at index.ts:23; and because of session-state at index.ts:9, index.ts:18.
  // Change that, resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport = new SSEServerTransport('/messages', res);
  open.set(transport.sessionId, transport);
  res.write(': hello\n\n');
  await build(transport.sessionId).connect(transport);
});
app.post('/messages', async (req, res) => {
  await open.get(String(req.query.sessionId))?.handlePostMessage(req, res);
});
