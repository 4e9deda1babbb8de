import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

export const totalOf = (result: CallToolResult) => result.structuredContent?.total;
export const countOf = (result: CallToolResult) => result.structuredContent!.count;
export const sizeOf = (own: { structuredContent: { size: number } }) => own.structuredContent.size;
