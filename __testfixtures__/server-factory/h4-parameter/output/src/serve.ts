import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { PassThrough } from 'node:stream';
import express from 'express';

/** @param createServer what to serve */
export function overHttp(createServer: () => McpServer) {
  const app = express();
  app.use(express.json());
  const handler = toNodeHandler(createMcpHandler(createServer, { maxSubscriptions: 0, onerror: console.error }));
  app.post('/mcp', async (req, res) => {
    await handler(req, res, req.body);
  });
  app.listen(Number(process.env.PORT), '127.0.0.1');
}

export async function overStdio(createMcpServer: () => McpServer) {
  serveStdio(createMcpServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}
