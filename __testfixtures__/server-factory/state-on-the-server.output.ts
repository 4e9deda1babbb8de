import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  let asked = 0;
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
  return server;
}

const server = build();

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  // TODO(mcp-v2/shared-server): All connections share this server, and v2 refuses a second one. It got no factory, because the code at state-on-the-server.ts:8 keeps something on the server that all callers share.
  // Build the server in a function, and call that function for each connection.
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
