import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export class Holder {
  private static instance: McpServer | null = null;

  static getServer(): McpServer {
    if (Holder.instance === null) {
      Holder.instance = new McpServer({
        name: 'depot',
        version: '1.0.0',
      });
    }
    return Holder.instance;
  }
}
