import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

type Session = { server: McpServer; transport: StreamableHTTPServerTransport };
const isStateless = process.env.MODE === 'stateless';
let tickets = 10;
const open = new Map<string, Session>();

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  if (isStateless) {
    const single = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await build().connect(single);
    return single.handleRequest(req, res, req.body);
  }
  const known = open.get(String(req.headers['mcp-session-id']));
  if (known) return known.transport.handleRequest(req, res, req.body);
  if (tickets-- <= 0) return void res.sendStatus(429);
  const server = build();
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => {
      open.set(id, { server, transport });
    },
  });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
