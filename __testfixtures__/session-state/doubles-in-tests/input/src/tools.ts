import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export function addTools(server: McpServer, titleOf: (name: string) => string): void {
  const titles = ['ask'].reduce<Record<string, string>>((all, name) => {
    all[name] = titleOf(name);
    return all;
  }, {});
  server.registerTool('ask', { title: titles.ask }, async () => ({ content: [] }));
}
