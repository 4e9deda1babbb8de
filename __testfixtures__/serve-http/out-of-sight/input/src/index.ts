import { promisify } from 'node:util';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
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
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.post('/transport', async (req, res) => {
  const fresh = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(fresh);
  const transport: StreamableHTTPServerTransport = req.app.get('transport') ?? fresh;
  await transport.handleRequest(req, res, req.body);
});
