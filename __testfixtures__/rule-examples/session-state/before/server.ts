import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });

  // #region
  const basket: string[] = [];

  server.registerTool('add', { inputSchema: { item: z.string() } }, async ({ item }) => {
    basket.push(item);
    return { content: [{ type: 'text', text: basket.join(', ') }] };
  });
  // #endregion

  return server;
}
