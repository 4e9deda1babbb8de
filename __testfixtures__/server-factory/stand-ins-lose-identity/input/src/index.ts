import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

class Desk extends McpServer {
  greeted = 0;
}

const desk = new Desk({ name: 'desk', version: '1.0.0' });
desk.tool('greet', () => {
  console.error('greeting', desk.server.getClientVersion());
  const name = desk.server.getClientVersion()?.name;
  return { content: [{ type: 'text', text: `Hello ${name}, number ${++desk.greeted}` }] };
});

const app = express();
app.get('/count', (_req, res) => res.json(desk.greeted));
app.post('/mcp', express.json(), async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  res.on('close', () => transport.close());
  await desk.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
