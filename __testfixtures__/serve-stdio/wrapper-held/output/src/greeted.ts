import { PassThrough } from 'node:stream';
import { isInitializeRequest, type JSONRPCMessage, McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

class Greeted implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  // The SDK drops the replies in flight when its input ends, so this input never does.
  private readonly inner = new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  );
  private isOpen = false;

  start(): Promise<void> {
    this.inner.onmessage = message => {
      this.isOpen ||= isInitializeRequest(message);
      if (this.isOpen) this.onmessage?.(message);
    };
    return this.inner.start();
  }

  send = (message: JSONRPCMessage) => this.inner.send(message);
  close = () => this.inner.close();
}

// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because its transport looks for initialize at src/greeted.ts:15.
// Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
await new McpServer({ name: 'greeted', version: '1.0.0' }).connect(new Greeted());
