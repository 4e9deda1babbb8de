import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const app = express();
// #region
app.use((_req, res, next) => {
  const forMcp = 'Mcp-Protocol-Version, Mcp-Method, Mcp-Name';
  res.setHeader('Access-Control-Allow-Headers', `${process.env.ALLOWED_HEADERS}, ${forMcp}`);
  next();
});
// #endregion
app.all('/mcp', toNodeHandler(createMcpHandler(() => new McpServer({ name: 'shop', version: '1.0.0' }))));
