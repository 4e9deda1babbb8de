import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { loadRegion } from './region.js';

class Depot {
  private server: McpServer;
  private region = '';

  constructor() {
    this.server = new McpServer({ name: 'depot', version: '1.0.0' });
  }

  async initialize(): Promise<void> {
    this.region = await loadRegion();
    this.addTools();
  }

  private addTools(): void {
    const { region } = this;
    this.server.registerTool('region', {}, async () => ({ content: [{ type: 'text', text: region }] }));
  }

  async run(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }

  getServer(): McpServer {
    return this.server;
  }
}

const depot = new Depot();
await depot.initialize();
await depot.run();
