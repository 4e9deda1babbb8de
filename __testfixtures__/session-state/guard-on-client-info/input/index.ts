import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';
import { turnAwayCrawlers } from './crawlers.js';

const app = express();
app.use(express.json(), turnAwayCrawlers);
app.post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await new McpServer({ name: 'vault', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
