import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio, type StdioServerHandle } from '@modelcontextprotocol/server/stdio';

class Timers {
  private server!: McpServer;
  private handle?: StdioServerHandle;
  private started = 0;

  private initialise(): void {
    this.server = new McpServer({ name: 'timers', version: '1.0.0' });
    this.server.registerTool('uptime', {}, () => ({ content: [{ type: 'text', text: `${Date.now() - this.started}` }] }));
  }

  private createServer(): McpServer {
    this.initialise();
    return this.server;
  }

  async start(): Promise<void> {
    this.started = Date.now();
    this.handle = serveStdio(() => this.createServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(
        process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      ),
      onerror: console.error,
    });
  }

  async stop(): Promise<void> {
    await this.handle?.close();
  }
}

await new Timers().start();
