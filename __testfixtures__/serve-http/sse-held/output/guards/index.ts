import { McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const open = new Map<string, SSEServerTransport>();
const app = express();
app.use('/messages', (req, res, next) => (req.get('x-key') ? next() : void res.sendStatus(401)));
app.use((req, res, next) => (req.method === 'GET' && !req.get('x-team') ? void res.sendStatus(403) : next()));
app.use((req, res, next) => (req.path.endsWith('/messages') && !req.get('x-role') ? void res.sendStatus(403) : next()));
app.use((req, res, next) => (req.path === '/sse' || req.get('x-plan') ? next() : void res.sendStatus(403)));
app.use((req, res, next) => (req.path === '/health' || req.method === 'OPTIONS' ? void res.end() : next()));
app.get('/sse', async (_req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the route for messages does more than find their session at index.ts:27; and because the middleware at index.ts:26 looks at a session, which a 2026-07-28 request does not have; and because the code at index.ts:13, index.ts:14, index.ts:15, index.ts:16 may guard only one of the two SSE routes.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new SSEServerTransport('/messages', res);
  open.set(transport.sessionId, transport);
  res.on('close', () => open.delete(transport.sessionId));
  await build().connect(transport);
});
app.post('/messages', (req, res, next) => (req.query.sessionId ? next() : void res.sendStatus(400)), async (req, res) => {
  if (!req.get('x-write')) return void res.sendStatus(403);
  await open.get(String(req.query.sessionId))?.handlePostMessage(req, res);
});
