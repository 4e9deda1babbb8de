import type { McpServer } from '@modelcontextprotocol/server';

// #region
export function addTool(server: McpServer, name: string, description: string, run: () => { content: [] }) {
  server.registerTool(`shop_${name}`, { description }, run);
}
// #endregion
