import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Shop {
  readonly mcp: McpServer;

  constructor(name: string) {
    this.mcp = new McpServer({ name, version: '1.0.0' });
  }

  addTool(name: string): void {
    this.mcp.registerTool(name, {}, async () => ({ content: [] }));
  }

  getServer(): McpServer {
    return this.mcp;
  }
}

const shop = new Shop('field');
await shop.mcp.connect(new StdioServerTransport());
