import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function makeApp() {
  const server = new McpServer({ name: 'destructured', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return { server, toolCount: 1 };
}

const { server } = makeApp();
await server.connect(new StdioServerTransport());
