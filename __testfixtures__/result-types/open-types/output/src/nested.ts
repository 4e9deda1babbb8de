import type {
  CallToolResult,
  ImageContent,
  LoggingMessageNotificationParams,
  Server,
  TextContent,
  Tool,
  ToolAnnotations,
} from '@modelcontextprotocol/server';

interface DeskTool extends Tool {
  desk: number;
}

export const byName: Record<string, Tool> = {
  lend: { name: 'lend', inputSchema: { type: 'object' }, examples: [] } as Tool,
};
export const renew: DeskTool = {
  name: 'renew',
  inputSchema: { type: 'object' },
  desk: 1,
  annotations: { tags: [] } as ToolAnnotations,
};
export const refusal: CallToolResult['content'] = [{ type: 'text', text: 'No', isError: true } as TextContent];

export function cover(): { content: (TextContent | ImageContent)[] } {
  return { content: [{ type: 'text', text: 'None', mimeType: 'text/plain' } as TextContent] };
}

export const caption = (blocks: (TextContent | ImageContent)[]) => (blocks[0] as TextContent).text;

export async function summarise(server: Server) {
  await server.sendLoggingMessage({ level: 'info', data: 'Asking', at: 1 } as LoggingMessageNotificationParams);
  // TODO(mcp-v2/client-request): createMessage sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  const { content } = await server.createMessage({ messages: [], maxTokens: 100 });
  return (content as TextContent).text;
}
