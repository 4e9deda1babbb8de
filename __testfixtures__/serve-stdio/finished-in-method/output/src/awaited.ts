import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { loadRegion } from './region.js';

class Depot {
  private server: McpServer | null = null;
  private handle: StdioServerHandle | undefined;
  private transport?: StdioServerTransport;
  private region = '';

  private async prepare(): Promise<void> {
    this.region = await loadRegion();
  }

  private createServer(): McpServer {
    this.server = new McpServer({ name: this.region, version: '1.0.0' });
    this.server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return this.server;
  }

  async run(): Promise<void> {
    await this.prepare();
    // The SDK drops the replies in flight when its input ends, so this input never does.
    this.transport = new StdioServerTransport(
      process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
    );
    this.handle = serveStdio(() => this.createServer(), { transport: this.transport, onerror: console.error });
  }

  async stop(): Promise<void> {
    if (this.handle) {
      console.error('stopping');
      await this.handle.close();
      this.handle = undefined;
    }
  }
}

const depot = new Depot();
await depot.run();
process.on('SIGINT', () => depot.stop());
