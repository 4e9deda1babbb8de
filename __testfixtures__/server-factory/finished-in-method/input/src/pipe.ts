import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export class Pipe {
  constructor(private readonly server: McpServer) {}

  async open(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }
}
