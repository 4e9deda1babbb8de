import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const app = express();

// #region
function createServer(user: string | undefined): McpServer {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.server.fallbackRequestHandler = async () => ({ user });
  return server;
}

app.post('/mcp', async (req, res) => {
  const handler = createMcpHandler(() => createServer(req.get('x-user')));
  await toNodeHandler(handler)(req, res, req.body);
});
// #endregion
