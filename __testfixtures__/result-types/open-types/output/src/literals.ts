import {
  type CallToolResult,
  McpServer,
  type Resource,
  type ResourceMetadata,
  type TextContent,
  type Tool,
  type ToolAnnotations,
} from '@modelcontextprotocol/server';

export const lend: Tool = { name: 'lend', inputSchema: { type: 'object' }, category: 'loans' } as Tool;
export const tools: Tool[] = [
  {
    name: 'renew',
    inputSchema: { type: 'object' },
    annotations: { title: 'Renew', audience: 'staff' } as ToolAnnotations,
  },
  { name: 'find', inputSchema: { type: 'object' } },
];
export const hours: Resource = { uri: 'library://hours', name: 'hours', contentType: 'text' } as Resource;

export function refuse(): CallToolResult {
  return { content: [{ type: 'text', text: 'No', isError: true } as TextContent] };
}

export async function answer(): Promise<CallToolResult> {
  return { content: [{ type: 'text', text: '{}', mimeType: 'application/json' } as TextContent], took: 1 };
}

export function addTools(server: McpServer) {
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong', isError: false }] }));
  server.registerTool(
    'hint',
    { description: 'Hints', annotations: { readOnlyHint: true, category: 'desk' } as ToolAnnotations },
    async () => ({ content: [] }),
  );
  server.registerResource('hours', 'library://hours', {
    mimeType: 'text/plain',
    owner: 'desk',
  } as ResourceMetadata, async uri => ({
    contents: [{ uri: uri.href, text: '9 to 5', metadata: {} }],
  }));
}
