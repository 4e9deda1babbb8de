import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type McpServer } from '@modelcontextprotocol/server';
import http from 'node:http';
import { standInFor } from './mcp-compat.js';

export class Web {
  constructor(private readonly server: McpServer) {}

  async listen(port: number): Promise<void> {
    http
      .createServer(async (req, res) => {
        const server = standInFor(this.server);
        const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
        await toNodeHandler(handler)(req, res);
      })
      .listen(port, '127.0.0.1');
  }
}
