import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import './more.js';
import { server } from './core.js';
import { standInFor } from './mcp-compat.js';

const handler = toNodeHandler(
  createMcpHandler(() => standInFor(server), { maxSubscriptions: 0, onerror: console.error }),
);

createServer(async (req, res) => {
  await handler(req, res);
}).listen(Number(process.env.PORT), '127.0.0.1');
