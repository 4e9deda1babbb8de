import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export class Clock {
  #server;

  constructor() {
    this.#server = new McpServer({ name: 'clock', version: '1.0.0' });
    this.#server.registerTool('now', {}, () => ({ content: [] }));
  }

  start() {
    return this.#server.connect(new StdioServerTransport());
  }
}
