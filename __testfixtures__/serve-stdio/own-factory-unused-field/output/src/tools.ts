import type { McpServer } from '@modelcontextprotocol/server';

export function addTools(server: McpServer, names: string | undefined): void {
  if (!names) return;
  for (const name of names.trim().toLowerCase().split(/,\s*/).filter(Boolean)) {
    server.registerTool(name, {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }
}
