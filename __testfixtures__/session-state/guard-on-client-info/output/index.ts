import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { turnAwayCrawlers } from './crawlers.js';

const app = express();
app.use(express.json(), turnAwayCrawlers);
app.post('/mcp', async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-identity at crawlers.ts:6.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await new McpServer({ name: 'vault', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
