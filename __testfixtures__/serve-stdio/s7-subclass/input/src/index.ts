import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Shop extends McpServer {
  constructor(private readonly currency: string) {
    super({ name: 'shop', version: '1.0.0' });
    this.addTools();
  }

  private addTools(): void {
    this.registerTool('currency', {}, async () => ({ content: [{ type: 'text', text: this.currency }] }));
  }
}

await new Shop('EUR').connect(new StdioServerTransport());
