import type { IncomingMessage, ServerResponse } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';

// Over HTTP the getters are set in both eras.
export async function route(req: IncomingMessage, res: ServerResponse) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('who', {}, async () => ({
    content: [{ type: 'text', text: server.server.getClientVersion()?.name ?? '' }],
  }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(req, res);
}
