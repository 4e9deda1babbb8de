import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

function region(): string {
  if (!process.env.REGION) throw new Error('REGION is not set');
  return process.env.REGION;
}

class Depot {
  private server!: McpServer;

  constructor() {
    // Run the set-up once now, so that it takes effect, or fails, at start-up.
    this.createServer();
  }

  private addTools(): void {
    this.server.registerTool('ping', { title: region() }, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }

  private createServer(): McpServer {
    this.server = new McpServer({ name: 'depot', version: '1.0.0' });
    this.addTools();
    return this.server;
  }

  async run(): Promise<void> {
    serveStdio(() => this.createServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
      onerror: console.error,
    });
  }
}

await new Depot().run();
