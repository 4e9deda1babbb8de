import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Host {
  private readonly rpc = new McpServer({ name: 'host', version: '1.0.0' });

  add(name: string): void {
    this.rpc.registerTool(name, {}, async () => ({ content: [] }));
  }

  async run(): Promise<void> {
    await this.rpc.connect(new StdioServerTransport());
  }
}

const host = new Host();
host.add('plugin');
await host.run();
