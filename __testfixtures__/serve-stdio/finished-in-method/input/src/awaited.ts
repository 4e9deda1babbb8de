import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { loadRegion } from './region.js';

class Depot {
  private server: McpServer | null = null;
  private transport?: StdioServerTransport;
  private region = '';

  private async prepare(): Promise<void> {
    this.region = await loadRegion();
    this.server = new McpServer({ name: this.region, version: '1.0.0' });
    this.server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }

  async run(): Promise<void> {
    await this.prepare();
    this.transport = new StdioServerTransport();
    await this.server!.connect(this.transport);
  }

  async stop(): Promise<void> {
    if (this.server) {
      console.error('stopping');
      await this.server.close();
      this.server = null;
    }
  }
}

const depot = new Depot();
await depot.run();
process.on('SIGINT', () => depot.stop());
