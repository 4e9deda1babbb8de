import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class CountingStdio extends StdioServerTransport {
  starts = 0;

  override start(): Promise<void> {
    this.starts++;
    return super.start();
  }
}

const app = new McpServer({ name: 'counted', version: '1.0.0' });
const transport = new CountingStdio();
await app.connect(transport);
