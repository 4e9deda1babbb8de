import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

const app = express();

// #region
const server = new McpServer({ name: 'demo', version: '1.0.0' });

app.post('/mcp', async (req, res) => {
  server.server.fallbackRequestHandler = async () => ({ user: req.get('x-user') });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
// #endregion
