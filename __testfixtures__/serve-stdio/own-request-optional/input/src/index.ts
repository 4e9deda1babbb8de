import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const Text = z.object({ text: z.string() });
const app = new McpServer({ name: 'editor', version: '1.0.0' });

async function selection(): Promise<string> {
  try {
    return (await app.server.request({ method: 'editor/selection' }, Text)).text;
  } catch (error) {
    return `no selection (${(error as { code: number }).code})`;
  }
}

app.registerTool('selection', {}, async extra => {
  const theme = await extra.sendRequest({ method: 'editor/theme' } as never, Text).catch(() => ({ text: 'no theme' }));
  return { content: [{ type: 'text', text: `${await selection()}, ${theme.text}` }] };
});

await app.connect(new StdioServerTransport());
