import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export class ProtectedField {
  protected readonly server: McpServer;

  constructor(private readonly name: string) {
    this.server = this.build();
  }

  private build(): McpServer {
    return new McpServer({ name: this.name, version: '1.0.0' });
  }

  async start(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }
}
