import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { createServer as createMcpServer } from './core.js';

const handler = toNodeHandler(createMcpHandler(createMcpServer, { maxSubscriptions: 0, onerror: console.error }));

createServer(async (req, res) => {
  await handler(req, res);
}).listen(Number(process.env.PORT), '127.0.0.1');
