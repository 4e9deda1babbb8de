import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import type { McpServer } from '@modelcontextprotocol/server';
import http from 'node:http';

export class Web {
  constructor(private readonly server: McpServer) {}

  async listen(port: number): Promise<void> {
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because one transport answers all requests, and 2026-07-28 needs a new server for each.
    // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    // TODO(mcp-v2/shared-server): All connections share this server, and v2 refuses a second one. It got no factory, because the code at src/depot.ts:25 needs the one server.
    // Build the server in a function, and call that function for each connection.
    await this.server.connect(transport);
    http
      .createServer(async (req, res) => {
        await transport.handleRequest(req, res);
      })
      .listen(port, '127.0.0.1');
  }
}
