import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type McpServer } from '@modelcontextprotocol/server';
import http from 'node:http';

export class Web {
  constructor(private readonly createMcpServer: () => McpServer) {}

  async listen(port: number): Promise<void> {
    http
      .createServer(async (req, res) => {
        const server = this.createMcpServer();
        const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
        await toNodeHandler(handler)(req, res);
      })
      .listen(port, '127.0.0.1');
  }
}
