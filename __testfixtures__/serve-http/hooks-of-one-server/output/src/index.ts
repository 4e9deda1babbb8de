import { McpServer, createMcpHandler } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { toNodeHandler } from '@modelcontextprotocol/node';
import express from 'express';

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
  const server = build();
  // TODO(mcp-v2/handshake): 2026-07-28 has no handshake, so oninitialized would never run.
  // Move the work to start-up, or into the handlers that need it.
  server.server.oninitialized = () => {
    editor = server.server.getClientVersion()?.name ?? editor;
  };
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of handshake at src/index.ts:26.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  await server.connect(new StdioServerTransport());
}
