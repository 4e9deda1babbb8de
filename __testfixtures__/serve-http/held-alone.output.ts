import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because serving both eras needs the helper file.
  // Run `npx mcp-v2-transforms` on the whole project, which can see and write other files.
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await build().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
