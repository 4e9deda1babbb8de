import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { standInFor } from './mcp-compat.js';

class Desk extends McpServer {
  greeted = 0;
}

const desk = new Desk({ name: 'desk', version: '1.0.0' });
desk.registerTool('greet', {}, () => {
  console.error('greeting', desk.server.getClientVersion());
  // TODO(mcp-v2/shared-server): On a route without sessions, getClientVersion() is now unset for a 2025 client.
  // Give the route sessions, or waive this TODO if the code can do without.
  const name = desk.server.getClientVersion()?.name;
  return { content: [{ type: 'text', text: `Hello ${name}, number ${++desk.greeted}` }] };
});

const app = express();
app.get('/count', (_req, res) => res.json(desk.greeted));
const handler = toNodeHandler(
  createMcpHandler(() => standInFor(desk), { maxSubscriptions: 0, onerror: console.error }),
);
app.post('/mcp', express.json(), async (req, res) => {
  await handler(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
