import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult, Resource, Tool } from '@modelcontextprotocol/sdk/types.js';

export const lend: Tool = { name: 'lend', inputSchema: { type: 'object' }, category: 'loans' };
export const tools: Tool[] = [
  { name: 'renew', inputSchema: { type: 'object' }, annotations: { title: 'Renew', audience: 'staff' } },
  { name: 'find', inputSchema: { type: 'object' } },
];
export const hours: Resource = { uri: 'library://hours', name: 'hours', contentType: 'text' };

export function refuse(): CallToolResult {
  return { content: [{ type: 'text', text: 'No', isError: true }] };
}

export async function answer(): Promise<CallToolResult> {
  return { content: [{ type: 'text', text: '{}', mimeType: 'application/json' }], took: 1 };
}

export function addTools(server: McpServer) {
  server.tool('ping', async () => ({ content: [{ type: 'text', text: 'pong', isError: false }] }));
  server.tool('hint', 'Hints', { readOnlyHint: true, category: 'desk' }, async () => ({ content: [] }));
  server.resource('hours', 'library://hours', { mimeType: 'text/plain', owner: 'desk' }, async uri => ({
    contents: [{ uri: uri.href, text: '9 to 5', metadata: {} }],
  }));
}
