import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

let asked = 0;

function createServer(): McpServer {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  // Counts for all callers.
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
  return server;
}

const app = express();
app.use(express.json());
const handler = toNodeHandler(createMcpHandler(createServer, { maxSubscriptions: 0, onerror: console.error }));
app.post('/mcp', async (req, res) => {
  await handler(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');

process.on('SIGINT', async () => {
  process.exit(0);
});
