import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

class Desk {
  private readonly server = new McpServer({ name: 'demo', version: '1.0.0' });

  constructor() {
    // The only tool.
    this.server.registerTool('ask', {}, async () => ({ content: [] }));
  }

  async handle(req: express.Request, res: express.Response) {
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    res.on('close', () => this.server.close());
    await this.server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  }
}

const desk = new Desk();
express().post('/mcp', (req, res) => desk.handle(req, res));
