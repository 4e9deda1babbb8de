import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

class Notes {
  private rpc!: McpServer;
  private handle?: StdioServerHandle;

  constructor() {
    this.handleFailures();
  }

  private addTools(): void {
    this.rpc.registerTool('listeners', {}, async () => ({
      content: [{ type: 'text', text: String(process.listenerCount('SIGINT')) }],
    }));
  }

  private handleFailures(): void {
    process.on('SIGINT', async () => {
      await this.handle?.close();
      process.exit(0);
    });
  }

  private createServer(): McpServer {
    this.rpc = new McpServer({ name: 'notes', version: '1.0.0' });
    this.addTools();
    // Protocol errors are not fatal.
    this.rpc.server.onerror = error => console.error(error);
    return this.rpc;
  }

  /** Serves until the client leaves. */
  async run(): Promise<void> {
    this.handle = serveStdio(() => this.createServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(
        process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      ),
      onerror: console.error,
    });
  }
}

new Notes().run().catch(console.error);
