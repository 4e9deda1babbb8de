import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

const open = new Map<string, StreamableHTTPServerTransport>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  let asked = 0;
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  let transport = open.get(req.get('mcp-session-id') ?? '');
  if (!transport) {
    if (process.env.STATELESS) {
      transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    } else {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: id => void open.set(id, transport!),
      });
    }
    await build().connect(transport);
  }
  await transport.handleRequest(req, res, req.body);
});
