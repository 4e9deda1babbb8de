import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { isInitializeRequest, type JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';

class Greeted implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  private readonly inner = new StdioServerTransport();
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

await new McpServer({ name: 'greeted', version: '1.0.0' }).connect(new Greeted());
