import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

export class App {
  server = new McpServer({ name: 'library', version: '1.0.0' });

  constructor() {
    this.server.registerTool('count', {}, () => ({ content: [] }));
  }

  async start() {
    await serveInstance(this.server);
  }
}
