import { PassThrough } from 'node:stream';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

class Facade {
  private inner!: McpServer;

  private createServer(): McpServer {
    this.inner = new McpServer({ name: 'facade', version: '1.0.0' });
    this.inner.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return this.inner;
  }

  async connect(transport: Transport): Promise<void> {
    serveStdio(() => this.createServer(), { transport, onerror: console.error });
  }
}

// The SDK drops the replies in flight when its input ends, so this input never does.
await new Facade().connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
