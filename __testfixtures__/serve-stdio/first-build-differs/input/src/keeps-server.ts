import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

let current: { server: McpServer } | undefined;

function remember(server: McpServer): void {
  if (!current) current = { server };
}

function build(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  remember(server);
  return server;
}

await build().connect(new StdioServerTransport());
