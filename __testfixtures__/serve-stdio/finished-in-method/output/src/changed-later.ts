import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const settings = { isReadOnly: true };

class Depot {
  private readonly server = new McpServer({ name: 'depot', version: '1.0.0' });

  initialize(): void {
    if (!settings.isReadOnly) this.server.registerTool('erase', {}, async () => ({ content: [] }));
  }

  async run(): Promise<void> {
    await serveInstance(this.server);
  }
}

const depot = new Depot();
depot.initialize();
settings.isReadOnly = false;
await depot.run();
