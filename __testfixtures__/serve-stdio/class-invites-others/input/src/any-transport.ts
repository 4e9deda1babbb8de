import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

export class AnyTransport {
  private readonly server: McpServer;

  constructor(private readonly name: string) {
    this.server = this.build();
  }

  private build(): McpServer {
    return new McpServer({ name: this.name, version: '1.0.0' });
  }

  async connect(transport: Transport): Promise<void> {
    await this.server.connect(transport);
  }

  async start(): Promise<void> {
    await this.connect(new StdioServerTransport());
  }
}
