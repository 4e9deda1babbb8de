import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createApp } from './web/index.js';

export class Desk {
  private server: McpServer;
  private asked = 0;

  constructor() {
    this.server = new McpServer({ name: 'desk', version: '1.0.0' });
    this.addTools();
  }

  private addTools() {
    this.server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++this.asked) }] }));
  }

  getServer(): McpServer {
    return this.server;
  }

  run() {
    createApp(this.server).listen(Number(process.env.PORT), '127.0.0.1');
  }
}

new Desk().run();
