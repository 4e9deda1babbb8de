import type { McpServer } from '@modelcontextprotocol/server';
import http from 'node:http';
import { connectEachRequest, DualEraTransport } from './mcp-compat.js';

export class Web {
  constructor(private readonly server: McpServer) {}

  async listen(port: number): Promise<void> {
    const transport = new DualEraTransport({ sessionIdGenerator: undefined });
    await connectEachRequest(this.server, transport);
    http
      .createServer(async (req, res) => {
        await transport.handleRequest(req, res);
      })
      .listen(port, '127.0.0.1');
  }
}
