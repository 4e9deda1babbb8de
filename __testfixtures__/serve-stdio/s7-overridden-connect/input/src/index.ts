import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

class Timed extends McpServer {
  override async connect(transport: Transport): Promise<void> {
    process.title = 'timed';
    await super.connect(transport);
  }
}

await new Timed({ name: 'timed', version: '1.0.0' }).connect(new StdioServerTransport());
