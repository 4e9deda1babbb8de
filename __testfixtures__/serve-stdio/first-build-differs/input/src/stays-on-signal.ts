import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function build(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  process.on('SIGINT', () => server.close());
  return server;
}

await build().connect(new StdioServerTransport());
