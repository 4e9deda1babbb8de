import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

let busy = 0;

function build(tenant: string) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: tenant }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/named', async (req, res) => {
  const server = build(req.hostname);
  const transport = new StreamableHTTPServerTransport({});
  const release = async () => {
    await Promise.allSettled([transport.close(), server.close()]);
  };
  res.once('close', release);
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.post('/finally', async (req, res) => {
  let server: McpServer | undefined;
  let transport: StreamableHTTPServerTransport | undefined;
  try {
    server = build(req.hostname);
    transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  } catch {
    res.status(500).end();
  } finally {
    if (transport) await transport.close();
    await server?.close();
  }
});
app.post('/books', async (req, res) => {
  busy++;
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  res.on('close', () => {
    transport.close();
    busy--;
  });
  await build(req.hostname).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
