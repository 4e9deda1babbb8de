import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { loadRegion } from './region.js';

class Depot {
  private server!: McpServer;
  private region = '';

  async initialize(): Promise<void> {
    this.region = await loadRegion();
  }

  private addTools(): void {
    const { region } = this;
    this.server.registerTool('region', {}, async () => ({ content: [{ type: 'text', text: region }] }));
  }

  private createServer(): McpServer {
    this.server = new McpServer({ name: 'depot', version: '1.0.0' });
    this.addTools();
    return this.server;
  }

  async run(): Promise<void> {
    serveStdio(() => this.createServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(
        process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      ),
      onerror: console.error,
    });
  }

  getServer(): McpServer {
    return this.server;
  }
}

const depot = new Depot();
await depot.initialize();
await depot.run();
