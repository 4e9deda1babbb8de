import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const app = express();
// #region
app.use((_req, res, next) => {
  res.setHeader('Access-Control-Allow-Headers', String(process.env.ALLOWED_HEADERS));
  next();
});
// #endregion
app.all('/mcp', toNodeHandler(createMcpHandler(() => new McpServer({ name: 'shop', version: '1.0.0' }))));
