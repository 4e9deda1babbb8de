import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

class CountingStdio extends StdioServerTransport {
  starts = 0;

  override start(): Promise<void> {
    this.starts++;
    return super.start();
  }
}

const transport = new CountingStdio();
serveStdio(() => new McpServer({ name: 'counted', version: '1.0.0' }), { transport, onerror: console.error });
