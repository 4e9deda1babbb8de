import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import express from 'express';

function build(id: string) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async extra => ({ content: [{ type: 'text', text: id + extra.sessionId }] }));
  return server;
}

const open = new Map<string, SSEServerTransport>();
const app = express();
let tickets = 10;
app.get('/sse', (_req, res, next) => (tickets-- > 0 ? next() : void res.sendStatus(429)), async (_req, res) => {
  const transport = new SSEServerTransport('/messages', res);
  open.set(transport.sessionId, transport);
  res.write(': hello\n\n');
  await build(transport.sessionId).connect(transport);
});
app.post('/messages', async (req, res) => {
  await open.get(String(req.query.sessionId))?.handlePostMessage(req, res);
});
