export { McpServer as App } from '@modelcontextprotocol/server';
export { StdioServerTransport as Pipe } from '@modelcontextprotocol/server/stdio';
