import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export function addTools(server: McpServer) {
  server.registerTool('weigh', {
    description: 'Weigh a parcel',
    inputSchema: z.object({ id: z.string() }),
  }, async () => ({
    content: [],
  }));
}
