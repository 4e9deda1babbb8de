import { PassThrough } from 'node:stream';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

export class AnyTransport {
  private readonly server: McpServer;

  constructor(private readonly name: string) {
    this.server = this.build();
  }

  private build(): McpServer {
    return new McpServer({ name: this.name, version: '1.0.0' });
  }

  async connect(transport: Transport): Promise<void> {
    await (transport instanceof StdioServerTransport
      ? serveInstance(this.server, transport)
      : this.server.connect(transport));
  }

  async start(): Promise<void> {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    await this.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
  }
}
