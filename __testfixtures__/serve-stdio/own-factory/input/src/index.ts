import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Depot {
  private readonly server: McpServer;

  constructor() {
    this.server = this.build();
  }

  private build(): McpServer {
    const server = new McpServer({ name: 'depot', version: '1.0.0' });
    server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return server;
  }

  /** For tests. */
  getServer(): McpServer {
    return this.server;
  }

  async run(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }
}

await new Depot().run();
