import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const handler = createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error });

export default {
  async fetch(request: Request): Promise<Response> {
    return handler.fetch(request);
  },
};
