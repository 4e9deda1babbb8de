import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { zod3 } from './mcp-compat.js';

function createServer() {
  const server = new McpServer({ name: 'diary', version: '1.0.0' });
  server.registerTool('since', { inputSchema: zod3(z.object({ day: z.coerce.date() })) }, async () => ({
    content: [],
  }));
  return server;
}

serveStdio(createServer, { onerror: console.error });
