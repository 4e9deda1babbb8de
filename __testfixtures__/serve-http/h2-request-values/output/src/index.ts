import { AsyncLocalStorage } from 'node:async_hooks';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const scope = new AsyncLocalStorage<string>();

function build(key: string) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: `${key}/${scope.getStore()}` }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  const key = req.get('x-key');
  if (!key) return void res.status(401).end();
  const server = build(key);
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  await scope.run(key, () => toNodeHandler(handler)(req, res, req.body));
});
app.listen(Number(process.env.PORT), '127.0.0.1');
