import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import type { Express } from 'express';

const server = new McpServer({ name: 'keyed', version: '1.0.0' }, { capabilities: { tools: {} } });

export function mount(app: Express): void {
  app.post('/mcp', async (req, res) => {
    const key = req.get('x-key') ?? '';
    server.server.fallbackRequestHandler = async () => ({ key });
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because its server answers many requests, and 2026-07-28 needs a new one for each.
    // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    // TODO(mcp-v2/shared-server): All connections share this server, and v2 refuses a second one. It got no factory, because the code at src/keyed.ts:10 needs server outside the server's set-up, and no stand-in, because the code at src/keyed.ts:10 changes it for one request.
    // Build the server in a function, and call that function for each connection.
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  });
}
