import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

class Facade {
  private readonly inner = new McpServer({ name: 'facade', version: '1.0.0' });

  async connect(transport: Transport): Promise<void> {
    this.inner.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    await this.inner.connect(transport);
  }
}

await new Facade().connect(new StdioServerTransport());
