import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import http from 'node:http';

export class Web {
  constructor(private readonly server: McpServer) {}

  async listen(port: number): Promise<void> {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await this.server.connect(transport);
    http
      .createServer(async (req, res) => {
        await transport.handleRequest(req, res);
      })
      .listen(port, '127.0.0.1');
  }
}
