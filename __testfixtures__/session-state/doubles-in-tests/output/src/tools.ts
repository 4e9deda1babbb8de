import type { McpServer } from '@modelcontextprotocol/server';

export function addTools(server: McpServer, titleOf: (name: string) => string): void {
  const titles = ['ask'].reduce<Record<string, string>>((all, name) => {
    all[name] = titleOf(name);
    return all;
  }, {});
  server.registerTool('ask', { title: titles.ask }, async () => ({ content: [] }));
}
