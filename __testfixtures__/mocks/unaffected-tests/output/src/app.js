import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

export class App {
  server;

  constructor() {
    // Run the set-up once now, so that it takes effect, or fails, at start-up.
    this.createServer();
  }

  createServer() {
    this.server = new McpServer({ name: 'library', version: '1.0.0' });
    this.server.registerTool('count', {}, () => ({ content: [] }));
    return this.server;
  }

  async start() {
    serveStdio(() => this.createServer(), { onerror: console.error });
  }
}
