import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const HEADERS_BY_TENANT: Record<string, string> = {
  a: 'Content-Type, X-A, Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
  b: 'Content-Type, X-B, Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
  c: 'Content-Type, X-C, Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
  d: 'Content-Type, X-D, Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
  e: 'Content-Type, X-E, Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
  f: 'Content-Type, X-F, Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
};

const app = express();
app.use(express.json());
app.use((req, res, next) => {
  res.setHeader('Access-Control-Allow-Headers', HEADERS_BY_TENANT[req.hostname]);
  next();
});
app.post('/mcp', async (req, res) => {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
  await toNodeHandler(handler)(req, res, req.body);
});
