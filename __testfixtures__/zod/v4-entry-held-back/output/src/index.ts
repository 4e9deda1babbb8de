import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod/v4';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

// TODO(mcp-v2/zod-version): This schema is of zod 3.25.0, whose descriptions v2 cannot list.
// Move to zod 4.2 or later, or run mcp-v2-transforms on the whole project with --zod upgrade.
server.registerTool('find', { inputSchema: z.object({ title: z.string().describe('A title') }) }, async () => ({
  content: [],
}));
