import type { CallToolResult } from '@modelcontextprotocol/server';

export const totalOf = (result: CallToolResult) =>
  (result.structuredContent as Record<string, unknown> | undefined)?.total;
export const countOf = (result: CallToolResult) => (result.structuredContent as Record<string, unknown>)!.count;
export const sizeOf = (own: { structuredContent: { size: number } }) => own.structuredContent.size;
