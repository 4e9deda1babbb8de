import { PassThrough } from 'node:stream';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import express from 'express';
import { adaptFactory, initializeOnFirstRequest, rememberClient } from './mcp-compat.js';

let editor = 'nobody';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: editor }] }));
  return server;
}

const handler = toNodeHandler(createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error }));

if (process.env.PORT) {
  const app = express();
  app.post('/mcp', express.json(), async (req, res) => {
    await handler(req, res, req.body);
  });
  app.listen(Number(process.env.PORT), '127.0.0.1');
} else {
  const createServer = () => {
    const server = build();
    server.server.oninitialized = () => {
      editor = server.server.getClientVersion()?.name ?? editor;
    };
    return server;
  };

  serveStdio(adaptFactory(createServer, initializeOnFirstRequest, rememberClient), {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}
