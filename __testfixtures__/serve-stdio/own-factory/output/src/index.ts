import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

class Depot {
  private readonly server: McpServer;

  constructor() {
    this.server = this.build();
  }

  private build(): McpServer {
    const server = new McpServer({ name: 'depot', version: '1.0.0' });
    server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return server;
  }

  /** For tests. */
  getServer(): McpServer {
    return this.server;
  }

  async run(): Promise<void> {
    serveStdio(() => this.build(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
      onerror: console.error,
    });
  }
}

await new Depot().run();
