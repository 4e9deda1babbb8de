import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

async function loadReply(): Promise<string> {
  console.error('loading reply');
  return 'pong';
}

class Echo {
  private server?: McpServer;
  private handle?: StdioServerHandle;

  async start(name: string): Promise<void> {
    const text = await loadReply();

    const createServer = () => {
      this.server = new McpServer({ name, version: '1.0.0' });

      this.server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text }] }));

      return this.server;
    };

    this.handle = serveStdio(createServer, {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(
        process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      ),
      onerror: console.error,
    });
  }

  async stop(): Promise<void> {
    if (this.handle) {
      await this.handle.close();
    }
  }
}

const echo = new Echo();
process.on('SIGINT', () => void echo.stop());
await echo.start('echo');
