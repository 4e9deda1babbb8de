import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { CallToolResult, ImageContent, TextContent, Tool } from '@modelcontextprotocol/sdk/types.js';

interface DeskTool extends Tool {
  desk: number;
}

export const byName: Record<string, Tool> = { lend: { name: 'lend', inputSchema: { type: 'object' }, examples: [] } };
export const renew: DeskTool = { name: 'renew', inputSchema: { type: 'object' }, desk: 1, annotations: { tags: [] } };
export const refusal: CallToolResult['content'] = [{ type: 'text', text: 'No', isError: true }];

export function cover(): { content: (TextContent | ImageContent)[] } {
  return { content: [{ type: 'text', text: 'None', mimeType: 'text/plain' }] };
}

export const caption = (blocks: (TextContent | ImageContent)[]) => blocks[0].text;

export async function summarise(server: Server) {
  await server.sendLoggingMessage({ level: 'info', data: 'Asking', at: 1 });
  const { content } = await server.createMessage({ messages: [], maxTokens: 100 });
  return content.text;
}
