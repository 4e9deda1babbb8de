import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => {
    if (server.server.getClientVersion()) await server.server.ping();
    return { content: [{ type: 'text', text: 'pong' }] };
  });
  return server;
}

const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const server = build();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  const send = transport.send.bind(transport);
  transport.send = message => send({ ...message });
  await server.connect(transport);
  await server.sendLoggingMessage({ level: 'info', data: 'connected' });
  await transport.handleRequest(req, res, req.body);
});
