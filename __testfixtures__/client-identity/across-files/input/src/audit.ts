import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export class Audit {
  constructor(private readonly app: McpServer) {}

  line(action: string, prefix = '>') {
    return `${prefix} ${this.caller()} ${action}`;
  }

  private caller() {
    return this.app.server.getClientVersion()?.name;
  }
}
