import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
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
  if (req.path === '/a')
    res.setHeader(
      'Access-Control-Allow-Headers',
      BASICS + ', Mcp-Session-Id, Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
    );
  if (req.path === '/b')
    res.setHeader(
      'Access-Control-Allow-Headers',
      'Mcp-Session-Id, ' + BASICS + ', Mcp-Protocol-Version, Mcp-Method, Mcp-Name',
    );
  if (req.path === '/c')
    res.setHeader(
      'Access-Control-Allow-Headers',
      ['Accept'].concat(FOR_LOGIN, 'Mcp-Protocol-Version', 'Mcp-Method', 'Mcp-Name').join(', '),
    );
  if (req.path === '/d')
    res.setHeader(
      'Access-Control-Allow-Headers',
      process.env.HEADERS ?? `${BASICS}, X-Key, Mcp-Protocol-Version, Mcp-Method, Mcp-Name`,
    );
  if (req.path === '/e') res.setHeader('Access-Control-Allow-Headers', req.get('Access-Control-Request-Headers') ?? '');
  // TODO(mcp-v2/cors-headers): These allowed headers may lack Mcp-Protocol-Version, Mcp-Method, Mcp-Name, which a 2026-07-28 client in a browser sends.
  // Add them to the list, or waive this TODO if they are added where the list comes from.
  if (req.path === '/f') res.setHeader('Access-Control-Allow-Headers', String(process.env.HEADERS));
  // TODO(mcp-v2/cors-headers): These allowed headers may lack Mcp-Protocol-Version, Mcp-Method, Mcp-Name, which a 2026-07-28 client in a browser sends.
  // Add them to the list, or waive this TODO if they are added where the list comes from.
  if (req.path === '/g') res.setHeader('Access-Control-Allow-Headers', collected.join(', '));
  next();
});
const handler = toNodeHandler(createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error }));
app.post('/mcp', async (req, res) => {
  await handler(req, res, req.body);
});
