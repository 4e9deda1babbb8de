import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

let tenant = '';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  const own = tenant;
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: own }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  tenant = req.hostname;
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
