import http from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';

let asked = 0;

function createServer(): McpServer {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  // Counts for all callers.
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
  return server;
}

const handler = toNodeHandler(createMcpHandler(createServer, { maxSubscriptions: 0, onerror: console.error }));

const listener = http.createServer(async (req, res) => {
  if (req.url === '/health') return void res.end('ok');
  // No sessions.
  await handler(req, res);
});
listener.listen(Number(process.env.PORT), '127.0.0.1');
