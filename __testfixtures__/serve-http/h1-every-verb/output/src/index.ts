import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
const handler = toNodeHandler(createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error }));
app.all('/mcp', async (req, res) => {
  await handler(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
