import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

class Shop {
  readonly mcp: McpServer;

  constructor(name: string) {
    this.mcp = new McpServer({ name, version: '1.0.0' });
  }

  addTool(name: string): void {
    this.mcp.registerTool(name, {}, async () => ({ content: [] }));
  }

  getServer(): McpServer {
    return this.mcp;
  }
}

async function main() {
  const createServer = () => {
    const shop = new Shop('getter');
    shop.addTool('buy');
    return shop.getServer();
  };

  serveStdio(createServer, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}

main().catch(console.error);
