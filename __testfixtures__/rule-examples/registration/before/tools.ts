import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

// #region
export function addTool(server: McpServer, name: string, ...rest: [description: string, run: () => { content: [] }]) {
  server.tool(`shop_${name}`, ...rest);
}
// #endregion
