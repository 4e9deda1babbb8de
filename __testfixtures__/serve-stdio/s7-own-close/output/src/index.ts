import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

class Shop extends McpServer {
  override async close(): Promise<void> {
    await super.close();
    process.exit(0);
  }
}

await serveInstance(new Shop({ name: 'shop', version: '1.0.0' }));
