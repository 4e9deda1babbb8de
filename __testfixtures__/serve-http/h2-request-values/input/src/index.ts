import { AsyncLocalStorage } from 'node:async_hooks';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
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
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await scope.run(key, () => transport.handleRequest(req, res, req.body));
});
app.listen(Number(process.env.PORT), '127.0.0.1');
