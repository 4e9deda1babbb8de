import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function makeApp(): McpServer {
  const server = new McpServer({ name: 'keeps-server', version: '1.0.0' });
  setInterval(() => server.sendToolListChanged(), 60_000);
  return server;
}

await makeApp().connect(new StdioServerTransport());
