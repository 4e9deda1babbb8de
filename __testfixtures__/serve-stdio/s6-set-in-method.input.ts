import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Timers {
  private server!: McpServer;
  private started = 0;

  private initialise(): void {
    this.server = new McpServer({ name: 'timers', version: '1.0.0' });
    this.server.registerTool('uptime', {}, () => ({ content: [{ type: 'text', text: `${Date.now() - this.started}` }] }));
  }

  async start(): Promise<void> {
    this.started = Date.now();
    this.initialise();
    await this.server.connect(new StdioServerTransport());
  }

  async stop(): Promise<void> {
    await this.server.close();
  }
}

await new Timers().start();
