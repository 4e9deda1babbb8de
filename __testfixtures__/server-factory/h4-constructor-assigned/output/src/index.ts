import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

class Front {
  private createServer: () => McpServer;

  constructor(createServer: () => McpServer) {
    this.createServer = createServer;
  }

  listen() {
    const app = express();
    app.use(express.json());
    app.post('/mcp', async (req, res) => {
      const server = this.createServer();
      const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
      await toNodeHandler(handler)(req, res, req.body);
    });
  }
}

new Front(build).listen();
