import { McpServer } from '@modelcontextprotocol/server';
import { connectEitherEra, DualEraWebTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

export default {
  async fetch(request: Request): Promise<Response> {
    const transport = new DualEraWebTransport({ enableJsonResponse: true });
    await connectEitherEra(build(), transport);
    return transport.handleRequest(request);
  },
};
