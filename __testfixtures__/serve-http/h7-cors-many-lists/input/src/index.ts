import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

const HEADERS_BY_TENANT: Record<string, string> = {
  a: 'Content-Type, X-A',
  b: 'Content-Type, X-B',
  c: 'Content-Type, X-C',
  d: 'Content-Type, X-D',
  e: 'Content-Type, X-E',
  f: 'Content-Type, X-F',
};

const app = express();
app.use(express.json());
app.use((req, res, next) => {
  res.setHeader('Access-Control-Allow-Headers', HEADERS_BY_TENANT[req.hostname]);
  next();
});
app.post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
