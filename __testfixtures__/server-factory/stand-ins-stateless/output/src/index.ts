import { Server } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport, standInFor } from './mcp-compat.js';

class Counter extends Server {
  asked = 0;
}

const server = new Counter({ name: 'counter', version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/list', () => ({ tools: [{ name: 'ask', inputSchema: { type: 'object' } }] }));
server.setRequestHandler('tools/call', () => ({ content: [{ type: 'text', text: String(++server.asked) }] }));

const app = express();
app.get('/count', (_req, res) => res.json(server.asked));
app.post('/mcp', express.json(), async (req, res) => {
  const transport = new DualEraTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  const standIn = standInFor(server);
  res.on('close', () => standIn.close());
  await connectEitherEra(standIn, transport);
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
