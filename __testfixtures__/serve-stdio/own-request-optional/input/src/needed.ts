import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const app = new McpServer({ name: 'needed', version: '1.0.0' });
app.registerTool('save', {}, async () => {
  try {
    await app.server.request({ method: 'editor/save' }, z.object({}));
    return { content: [] };
  } catch {
    return { content: [], isError: true };
  }
});

await app.connect(new StdioServerTransport());
