import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import express from 'express';

const sessions = new Map();
const app = express();

app.use((req, res, next) => (req.query.sessionId && !req.get('x-writer') ? res.sendStatus(401) : next()));
app.get('/sse', async (req, res) => {
  const transport = new SSEServerTransport('/messages', res);
  sessions.set(transport.sessionId, transport);
  res.on('close', () => sessions.delete(transport.sessionId));
  await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
});
app.post('/messages', async (req, res) => {
  await sessions.get(req.query.sessionId).handlePostMessage(req, res);
});
