import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Notes {
  private readonly rpc = new McpServer({ name: 'notes', version: '1.0.0' });

  constructor() {
    this.rpc.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    this.rpc.server.onclose = () => process.exit(7);
  }

  async run(): Promise<void> {
    await this.rpc.connect(new StdioServerTransport());
  }
}

await new Notes().run();
