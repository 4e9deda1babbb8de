import * as t from '@modelcontextprotocol/sdk/types.js';

export const refuse = (): t.McpError => new t.McpError(t.ErrorCode.InvalidParams, 'no');
export const isResult = (value: unknown) => t.CallToolResultSchema.safeParse(value).success;

export async function load() {
  const [{ McpServer }, { McpError, ToolSchema }] = await Promise.all([
    import('@modelcontextprotocol/sdk/server/mcp.js'),
    import('@modelcontextprotocol/sdk/types.js'),
  ]);
  const { StreamableHTTPServerTransport } = await import(`@modelcontextprotocol/sdk/server/streamableHttp.js`);
  const codes = await import('@modelcontextprotocol/sdk/types.js').then(types => types.ErrorCode);
  return [McpServer, McpError, ToolSchema, StreamableHTTPServerTransport, codes];
}
