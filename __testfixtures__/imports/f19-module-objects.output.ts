import * as t from '@modelcontextprotocol/server';
import { CallToolResultSchema, ToolSchema as McpToolSchema } from '@modelcontextprotocol/core';

export const refuse = (): t.ProtocolError => new t.ProtocolError(t.ProtocolErrorCode.InvalidParams, 'no');
export const isResult = (value: unknown) => CallToolResultSchema.safeParse(value).success;

export async function load() {
  const [{ McpServer }, { ProtocolError: McpError }] = await Promise.all([
    import('@modelcontextprotocol/server'),
    import('@modelcontextprotocol/server'),
  ]);
  const { NodeStreamableHTTPServerTransport } = await import(`@modelcontextprotocol/node`);
  const codes = await import('@modelcontextprotocol/server').then(types => types.ProtocolErrorCode);
  return [McpServer, McpError, McpToolSchema, NodeStreamableHTTPServerTransport, codes];
}
