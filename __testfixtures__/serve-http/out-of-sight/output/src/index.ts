import { promisify } from 'node:util';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const cachedServer = promisify((done: (error: null, server: McpServer) => void) => done(null, build()));

const app = express();
app.use(express.json());
app.post('/server', async (req, res) => {
  const server: McpServer = req.get('x-cached') ? await cachedServer() : build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the server that is connected at src/index.ts:21 is made out of sight: src/index.ts:17 comes from a library.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.post('/transport', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the transport that gets the request at src/index.ts:30 may be one for all requests.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  const fresh = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(fresh);
  const transport: NodeStreamableHTTPServerTransport = req.app.get('transport') ?? fresh;
  await transport.handleRequest(req, res, req.body);
});
