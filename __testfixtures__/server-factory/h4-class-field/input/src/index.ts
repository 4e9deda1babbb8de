import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

class Desk {
  private server: McpServer;
  private asked = 0;

  constructor() {
    this.server = new McpServer({ name: 'demo', version: '1.0.0' });
    this.addTools('ask');
    this.watch();
  }

  private addTools(name: string) {
    this.server.registerTool(name, {}, async () => ({ content: [{ type: 'text', text: String(++this.asked) }] }));
  }

  private watch() {
    this.server.server.onerror = error => console.error(error);
    process.on('SIGINT', async () => {
      await this.server.close();
      process.exit(0);
    });
  }

  listen() {
    const app = express();
    app.use(express.json());
    app.post('/mcp', async (req, res) => {
      const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
      await this.server.connect(transport);
      await transport.handleRequest(req, res, req.body);
    });
    app.listen(Number(process.env.PORT), '127.0.0.1');
  }
}

new Desk().listen();
