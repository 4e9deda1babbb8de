import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio, type StdioServerHandle, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { PassThrough } from 'node:stream';
import express from 'express';

class Desk {
  private server!: McpServer;
  private handle?: StdioServerHandle;
  private asked = 0;

  constructor() {
    this.watch();
  }

  private createServer(): McpServer {
    const server = new McpServer({ name: 'demo', version: '1.0.0' });
    this.addTools(server, 'ask');
    server.server.onerror = error => console.error(error);
    return server;
  }

  private addTools(server: McpServer, name: string) {
    server.registerTool(name, {}, async () => ({ content: [{ type: 'text', text: String(++this.asked) }] }));
  }

  private watch() {
    process.on('SIGINT', async () => {
      await this.handle?.close();
      process.exit(0);
    });
  }

  listen() {
    const app = express();
    app.use(express.json());
    app.post('/mcp', async (req, res) => {
      const server = this.createServer();
      const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
      await toNodeHandler(handler)(req, res, req.body);
    });
    app.listen(Number(process.env.PORT), '127.0.0.1');
  }

  private createMcpServer() {
    this.server = this.createServer();
    return this.server;
  }

  async pipe() {
    this.handle = serveStdio(() => this.createMcpServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(
        process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      ),
      onerror: console.error,
    });
  }
}

if (process.env.PORT) new Desk().listen();
else await new Desk().pipe();
