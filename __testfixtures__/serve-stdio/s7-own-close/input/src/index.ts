import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Shop extends McpServer {
  override async close(): Promise<void> {
    await super.close();
    process.exit(0);
  }
}

await new Shop({ name: 'shop', version: '1.0.0' }).connect(new StdioServerTransport());
