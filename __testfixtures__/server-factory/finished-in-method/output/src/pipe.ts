import type { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

export class Pipe {
  constructor(private readonly server: McpServer) {}

  async open(): Promise<void> {
    await serveInstance(this.server);
  }
}
