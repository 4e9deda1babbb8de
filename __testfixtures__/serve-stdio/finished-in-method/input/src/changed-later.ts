import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const settings = { isReadOnly: true };

class Depot {
  private readonly server = new McpServer({ name: 'depot', version: '1.0.0' });

  initialize(): void {
    if (!settings.isReadOnly) this.server.registerTool('erase', {}, async () => ({ content: [] }));
  }

  async run(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }
}

const depot = new Depot();
depot.initialize();
settings.isReadOnly = false;
await depot.run();
