import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

class Host {
  private readonly rpc = new McpServer({ name: 'host', version: '1.0.0' });

  add(name: string): void {
    this.rpc.registerTool(name, {}, async () => ({ content: [] }));
  }

  async run(): Promise<void> {
    await serveInstance(this.rpc);
  }
}

const host = new Host();
host.add('plugin');
await host.run();
