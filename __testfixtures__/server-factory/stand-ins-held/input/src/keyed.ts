import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Express } from 'express';

const server = new McpServer({ name: 'keyed', version: '1.0.0' }, { capabilities: { tools: {} } });

export function mount(app: Express): void {
  app.post('/mcp', async (req, res) => {
    const key = req.get('x-key') ?? '';
    server.server.fallbackRequestHandler = async () => ({ key });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  });
}
