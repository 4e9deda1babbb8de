declare module '@modelcontextprotocol/server' {
  interface McpServer {
    label?: string;
  }
}

export type Failure = import('@modelcontextprotocol/server').ProtocolError;
export type Everything = typeof import('@modelcontextprotocol/server/stdio');
