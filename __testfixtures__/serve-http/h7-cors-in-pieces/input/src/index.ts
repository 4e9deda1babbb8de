import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const BASICS = 'Content-Type, Accept';
const FOR_LOGIN = ['Authorization'];
const collected: string[] = [];
collected.push('Content-Type');

const app = express();
app.use(express.json());
app.use((req, res, next) => {
  if (req.path === '/a') res.setHeader('Access-Control-Allow-Headers', BASICS + ', Mcp-Session-Id');
  if (req.path === '/b') res.setHeader('Access-Control-Allow-Headers', 'Mcp-Session-Id, ' + BASICS);
  if (req.path === '/c') res.setHeader('Access-Control-Allow-Headers', ['Accept'].concat(FOR_LOGIN).join(', '));
  if (req.path === '/d') res.setHeader('Access-Control-Allow-Headers', process.env.HEADERS ?? `${BASICS}, X-Key`);
  if (req.path === '/e') res.setHeader('Access-Control-Allow-Headers', req.get('Access-Control-Request-Headers') ?? '');
  if (req.path === '/f') res.setHeader('Access-Control-Allow-Headers', String(process.env.HEADERS));
  if (req.path === '/g') res.setHeader('Access-Control-Allow-Headers', collected.join(', '));
  next();
});
app.post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
