declare module '@modelcontextprotocol/sdk/server/mcp.js' {
  interface McpServer {
    label?: string;
  }
}

export type Failure = import('@modelcontextprotocol/sdk/types.js').McpError;
export type Everything = typeof import('@modelcontextprotocol/sdk/server/stdio.js');
