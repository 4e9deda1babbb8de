import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function region(): string {
  if (!process.env.REGION) throw new Error('REGION is not set');
  return process.env.REGION;
}

class Depot {
  private readonly server: McpServer;

  constructor() {
    this.server = new McpServer({ name: 'depot', version: '1.0.0' });
    this.addTools();
  }

  private addTools(): void {
    this.server.registerTool('ping', { title: region() }, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }

  async run(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }
}

await new Depot().run();
