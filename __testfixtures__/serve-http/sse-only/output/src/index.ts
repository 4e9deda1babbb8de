import { McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import express, { type RequestHandler } from 'express';
import { connectEitherEra, DualEraSSEServerTransport, only2026 } from './mcp-compat.js';

function build(user: string) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: user }] }));
  return server;
}

const mayOpen: RequestHandler = (req, res, next) => (req.get('x-open') ? next() : void res.sendStatus(403));
const mayWrite: RequestHandler = (req, res, next) => (req.get('x-write') ? next() : void res.sendStatus(403));
const open: Record<string, SSEServerTransport> = {};

const app = express();
app.get('/count', (_req, res) => void res.json({ open: Object.keys(open).length, messages: '/messages' }));

// Opens the stream.
const connectClient: RequestHandler = async (req, res) => {
  const user = req.get('x-user');
  if (!user) return void res.sendStatus(401);
  const transport = new DualEraSSEServerTransport('/messages', res, {
    enableDnsRebindingProtection: true,
    allowedOrigins: ['https://app.test'],
  });
  open[transport.sessionId] = transport;
  await connectEitherEra(build(user), transport);
  res.on('close', () => {
    delete open[transport.sessionId];
  });
};
app.get('/sse', mayOpen, connectClient);

app.post('/sse', only2026, mayOpen, mayWrite, express.json(), connectClient);

app.post('/messages', mayWrite, express.json(), async (req, res) => {
  const sessionId = req.query.sessionId as string;
  const transport = open[sessionId];
  if (!transport) return void res.status(404).send(`No session ${sessionId}`);
  try {
    await transport.handlePostMessage(req, res, req.body);
  } catch (error) {
    console.error(error);
    if (!res.headersSent) res.sendStatus(500);
  }
});

app.listen(Number(process.env.PORT), '127.0.0.1');
