import { setTimeout as sleep } from 'node:timers/promises';

export async function start(): Promise<void> {
  const { McpServer } = await import('@modelcontextprotocol/sdk/server/mcp.js');
  const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js');
  const server = new McpServer({ name: 'lazy', version: '1.0.0' });
  server.registerTool('nap', {}, async () => ({ content: [{ type: 'text', text: await sleep(10, 'awake') }] }));
  await server.connect(new StdioServerTransport());
}
