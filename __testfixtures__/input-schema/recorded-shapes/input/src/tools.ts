import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export function addTools(server: McpServer) {
  server.registerTool('weigh', { description: 'Weigh a parcel', inputSchema: { id: z.string() } }, async () => ({
    content: [],
  }));
}
