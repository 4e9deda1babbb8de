import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

class Desk {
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
}

new Desk().listen();
