import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

class Desk {
  private createServer(): McpServer {
    const server = new McpServer({ name: 'demo', version: '1.0.0' });
    // The only tool.
    server.registerTool('ask', {}, async () => ({ content: [] }));
    return server;
  }

  async handle(req: express.Request, res: express.Response) {
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    const server = this.createServer();
    res.on('close', () => server.close());
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  }
}

const desk = new Desk();
express().post('/mcp', (req, res) => desk.handle(req, res));
