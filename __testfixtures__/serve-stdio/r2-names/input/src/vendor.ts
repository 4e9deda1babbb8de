export { McpServer as App } from '@modelcontextprotocol/sdk/server/mcp.js';
export { StdioServerTransport as Pipe } from '@modelcontextprotocol/sdk/server/stdio.js';
