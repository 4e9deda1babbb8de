import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

export class ProtectedField {
  protected server!: McpServer;

  constructor(private readonly name: string) {}

  private build(): McpServer {
    return new McpServer({ name: this.name, version: '1.0.0' });
  }

  private createServer() {
    this.server = this.build();
    return this.server;
  }

  async start(): Promise<void> {
    serveStdio(() => this.createServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
      onerror: console.error,
    });
  }
}
