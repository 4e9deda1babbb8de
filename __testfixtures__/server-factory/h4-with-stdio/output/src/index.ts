import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { PassThrough } from 'node:stream';
import express from 'express';

let asked = 0;

function createServer(): McpServer {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  // Counts for all callers.
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
  return server;
}

const handler = toNodeHandler(createMcpHandler(createServer, { maxSubscriptions: 0, onerror: console.error }));

if (process.env.PORT) {
  const app = express();
  app.use(express.json());
  app.post('/mcp', async (req, res) => {
    await handler(req, res, req.body);
  });
  app.listen(Number(process.env.PORT), '127.0.0.1');
} else {
  serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}
