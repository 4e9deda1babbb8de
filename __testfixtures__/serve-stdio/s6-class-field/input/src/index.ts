import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Notes {
  private readonly rpc = new McpServer({ name: 'notes', version: '1.0.0' });

  constructor() {
    this.addTools();
    this.handleFailures();
  }

  private addTools(): void {
    this.rpc.registerTool('listeners', {}, async () => ({
      content: [{ type: 'text', text: String(process.listenerCount('SIGINT')) }],
    }));
  }

  private handleFailures(): void {
    // Protocol errors are not fatal.
    this.rpc.server.onerror = error => console.error(error);
    process.on('SIGINT', async () => {
      await this.rpc.close();
      process.exit(0);
    });
  }

  /** Serves until the client leaves. */
  async run(): Promise<void> {
    await this.rpc.connect(new StdioServerTransport());
  }
}

new Notes().run().catch(console.error);
