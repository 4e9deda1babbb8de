import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

export class Clock {
  #server;

  #createServer() {
    this.#server = new McpServer({ name: 'clock', version: '1.0.0' });
    this.#server.registerTool('now', {}, () => ({ content: [] }));
    return this.#server;
  }

  start() {
    serveStdio(() => this.#createServer(), { onerror: console.error });
    return Promise.resolve();
  }
}
