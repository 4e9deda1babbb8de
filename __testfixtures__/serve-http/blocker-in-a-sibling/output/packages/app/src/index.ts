import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { listFolders } from '../../tools/src/index.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: await listFolders() }] }));
  return server;
}

const app = express();
app.post('/mcp', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at ../tools/src/index.ts:4.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
