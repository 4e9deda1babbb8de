import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { loadRegion } from './region.js';

class Depot {
  private server?: McpServer;
  private region = '';

  async initialize(): Promise<void> {
    this.region = await loadRegion();
    this.server = new McpServer({ name: this.region, version: '1.0.0' });
    this.server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }

  async run(): Promise<void> {
    if (!this.server) throw new Error('Call initialize first');
    await this.server.connect(new StdioServerTransport());
  }
}

const depot = new Depot();
await depot.initialize();
await depot.run();
