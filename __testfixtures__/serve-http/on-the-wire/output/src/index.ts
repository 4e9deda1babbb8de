import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import express from 'express';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' }, { capabilities: { logging: {} } });
  server.registerTool('ask', {}, async () => {
    await server.sendLoggingMessage({ level: 'debug', data: 'started' });
    await server.sendLoggingMessage({ level: 'warning', data: 'slow' });
    return { content: [{ type: 'text', text: 'pong' }] };
  });
  return server;
}

function acceptOldName(transport: Transport): void {
  transport.onmessage = message => {
    if ('params' in message && message.params?.name === 'question') message.params.name = 'ask';
  };
}

const sessions = new Map<string, NodeStreamableHTTPServerTransport>();
const app = express();
app.use(express.json({ verify: (req, _res, rawBody) => void Object.assign(req, { rawBody }) }));
app.all('/mcp', async (req, res) => {
  let transport = sessions.get(String(req.headers['mcp-session-id']));
  if (!transport) {
    const created: NodeStreamableHTTPServerTransport = new DualEraTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: true,
      onsessioninitialized: id => void sessions.set(id, created),
    });
    await connectEitherEra(build(), created);
    transport = created;
  }
  await transport.handleRequest(req, res, req.body);
});
app.post('/hosted', async (req, res) => {
  const transport = new DualEraTransport({ sessionIdGenerator: undefined });
  acceptOldName(transport);
  await connectEitherEra(build(), transport);
  await transport.handleRequest(req, res);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
