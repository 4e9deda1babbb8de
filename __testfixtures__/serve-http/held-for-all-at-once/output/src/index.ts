import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => {
    // TODO(mcp-v2/client-request): ping sends a request to the client, which 2026-07-28 does not allow.
    // Remove the ping, or waive this TODO if a failed one does no harm.
    if (server.server.getClientVersion()) await server.server.ping();
    return { content: [{ type: 'text', text: 'pong' }] };
  });
  return server;
}

const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const server = build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/index.ts:25 needs the connection before the request shows its era; and because a 2026-07-28 request would bypass the transport hook at src/index.ts:23; and because of client-request at src/index.ts:10.
  // Change that, resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  const send = transport.send.bind(transport);
  transport.send = message => send({ ...message });
  await server.connect(transport);
  await server.sendLoggingMessage({ level: 'info', data: 'connected' });
  await transport.handleRequest(req, res, req.body);
});
