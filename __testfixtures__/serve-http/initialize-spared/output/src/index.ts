import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const OPEN_METHODS = new Set(['initialize', 'tools/list']);

function isOpenToAll(body: { method: string } | { method: string }[]): boolean {
  if (Array.isArray(body)) return body.every(message => OPEN_METHODS.has(message.method));
  return OPEN_METHODS.has(body.method);
}

const app = express();
app.use(express.json());
app.use((req, res, next) => {
  if (isOpenToAll(req.body)) return next();
  return req.get('x-key') ? next() : void res.sendStatus(401);
});
app.post('/mcp', async (req, res) => {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  await toNodeHandler(handler)(req, res, req.body);
});
