import { PassThrough } from 'node:stream';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

class Facade {
  private readonly inner = new McpServer({ name: 'facade', version: '1.0.0' });

  async connect(transport: Transport): Promise<void> {
    this.inner.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    await (transport instanceof StdioServerTransport
      ? serveInstance(this.inner, transport)
      : this.inner.connect(transport));
  }
}

// The SDK drops the replies in flight when its input ends, so this input never does.
await new Facade().connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
