import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export class App {
  server = new McpServer({ name: 'library', version: '1.0.0' });

  constructor() {
    this.server.registerTool('count', {}, () => ({ content: [] }));
  }

  async start() {
    await this.server.connect(new StdioServerTransport());
  }
}
