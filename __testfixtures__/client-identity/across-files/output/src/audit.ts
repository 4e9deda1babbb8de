import type { McpServer } from '@modelcontextprotocol/server';

export class Audit {
  constructor(private readonly app: McpServer) {}

  line(action: string, prefix = '>') {
    return `${prefix} ${this.caller()} ${action}`;
  }

  private caller() {
    return this.app.server.getClientVersion()?.name;
  }
}
