import { McpServer } from '@modelcontextprotocol/server';
import { createApp } from './web/index.js';

export class Desk {
  private server: McpServer;
  private asked = 0;

  constructor() {
    this.server = this.createServer();
  }

  createServer(): McpServer {
    const server = new McpServer({ name: 'desk', version: '1.0.0' });
    this.addTools(server);
    return server;
  }

  private addTools(server: McpServer) {
    server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++this.asked) }] }));
  }

  getServer(): McpServer {
    return this.server;
  }

  run() {
    createApp(() => this.createServer()).listen(Number(process.env.PORT), '127.0.0.1');
  }
}

new Desk().run();
