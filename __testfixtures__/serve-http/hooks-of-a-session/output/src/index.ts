import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  let caller = 'nobody';
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: caller }] }));
  server.server.oninitialized = () => {
    caller = server.server.getClientVersion()?.name ?? caller;
    if (server.server.getClientCapabilities()?.experimental) {
      server.registerTool('preview', {}, async () => ({ content: [{ type: 'text', text: 'new' }] }));
    }
  };
  return server;
}

type Session = { server: McpServer; transport: NodeStreamableHTTPServerTransport };
const open = new Map<string, Session>();

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const known = open.get(String(req.headers['mcp-session-id']));
  if (known) return known.transport.handleRequest(req, res, req.body);
  const server = build();
  const transport: NodeStreamableHTTPServerTransport = new DualEraTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => {
      open.set(id, { server, transport });
    },
    initializeEachRequest: true,
  });
  await connectEitherEra(server, transport);
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
