import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  const transport = new DualEraTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  await connectEitherEra(build(), transport);
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
