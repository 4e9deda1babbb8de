import { McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import express from 'express';

const sessions = new Map();
const app = express();

app.use((req, res, next) => (req.query.sessionId && !req.get('x-writer') ? res.sendStatus(401) : next()));
app.get('/sse', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at index.js:8 may guard only one of the two SSE routes.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new SSEServerTransport('/messages', res);
  sessions.set(transport.sessionId, transport);
  res.on('close', () => sessions.delete(transport.sessionId));
  await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
});
app.post('/messages', async (req, res) => {
  await sessions.get(req.query.sessionId).handlePostMessage(req, res);
});
