import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import express from 'express';
import { build } from './index.js';

const app = express();
app.use(express.json());
const handler = toNodeHandler(createMcpHandler(() => build(), { maxSubscriptions: 0, onerror: console.error }));
app.post('/mcp', async (req, res) => {
  await handler(req, res, req.body);
});

export const listen = () => app.listen(3000);
