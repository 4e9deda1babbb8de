import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { addTools } from './tools.js';

class Depot {
  private names: string | undefined;

  constructor(private readonly port?: string) {
    console.error('starting');
  }

  private build(): McpServer {
    const server = new McpServer({ name: 'depot', version: '1.0.0' });
    addTools(server, this.names);
    return server;
  }

  async initialize(): Promise<void> {
    this.names = await Promise.resolve(' Ping, pong ');
  }

  async start(): Promise<void> {
    if (!this.port) serveStdio(() => this.build(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
      onerror: console.error,
    });
  }
}

const depot = new Depot(process.env.DEPOT_PORT);
await depot.initialize();
await depot.start();
