import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

let isRegistered = false;

function build(): McpServer {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  if (!isRegistered) {
    isRegistered = true;
    server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  }
  return server;
}

await build().connect(new StdioServerTransport());
