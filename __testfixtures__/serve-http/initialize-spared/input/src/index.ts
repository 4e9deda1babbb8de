import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

const OPEN_METHODS = new Set(['initialize', 'tools/list']);

function isOpenToAll(body: { method: string } | { method: string }[]): boolean {
  if (Array.isArray(body)) return body.every(message => OPEN_METHODS.has(message.method));
  return OPEN_METHODS.has(body.method);
}

const app = express();
app.use(express.json());
app.use((req, res, next) => {
  if (isOpenToAll(req.body)) return next();
  return req.get('x-key') ? next() : void res.sendStatus(401);
});
app.post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
