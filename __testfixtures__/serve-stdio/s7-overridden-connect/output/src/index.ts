import { PassThrough } from 'node:stream';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

class Timed extends McpServer {
  override async connect(transport: Transport): Promise<void> {
    process.title = 'timed';
    await (transport instanceof StdioServerTransport
      ? serveInstance(this.server, transport)
      : super.connect(transport));
  }
}

// The SDK drops the replies in flight when its input ends, so this input never does.
await new Timed({ name: 'timed', version: '1.0.0' }).connect(new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }),
));
