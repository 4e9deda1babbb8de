import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Depot {
  private server: McpServer;

  constructor() {
    this.server = new McpServer({ name: 'depot', version: '1.0.0' });
  }

  initialize(): void {
    this.server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }

  async run(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }
}

const depot = new Depot();
depot.initialize();
await depot.run();
