import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function inspect(server: McpServer): void {
  setInterval(() => console.error(server.isConnected()), 1000);
}
