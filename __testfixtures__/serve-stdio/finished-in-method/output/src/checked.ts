import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { loadRegion } from './region.js';

class Depot {
  private server?: McpServer;
  private region = '';

  async initialize(): Promise<void> {
    this.region = await loadRegion();
    // Run the set-up once now, so that it takes effect, or fails, at start-up.
    this.createServer();
  }

  private createServer(): McpServer {
    this.server = new McpServer({ name: this.region, version: '1.0.0' });
    this.server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return this.server;
  }

  async run(): Promise<void> {
    if (!this.server) throw new Error('Call initialize first');
    serveStdio(() => this.createServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(
        process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      ),
      onerror: console.error,
    });
  }
}

const depot = new Depot();
await depot.initialize();
await depot.run();
