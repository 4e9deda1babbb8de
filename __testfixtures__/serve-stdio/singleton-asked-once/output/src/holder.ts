import { McpServer } from '@modelcontextprotocol/server';

export class Holder {
  static getServer(): McpServer {
    return new McpServer({
      name: 'depot',
      version: '1.0.0',
    });
  }
}
