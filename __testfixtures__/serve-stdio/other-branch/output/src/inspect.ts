import type { McpServer } from '@modelcontextprotocol/server';

export function inspect(server: McpServer): void {
  setInterval(() => console.error(server.isConnected()), 1000);
}
