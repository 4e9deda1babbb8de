import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { addTools } from './tools.js';

class Depot {
  private server: McpServer | null;
  private names: string | undefined;

  constructor(private readonly port?: string) {
    this.server = null;
    console.error('starting');
  }

  private build(): McpServer {
    const server = new McpServer({ name: 'depot', version: '1.0.0' });
    addTools(server, this.names);
    return server;
  }

  async initialize(): Promise<void> {
    this.names = await Promise.resolve(' Ping, pong ');
    if (!this.port) {
      this.server = this.build();
    }
  }

  async start(): Promise<void> {
    if (!this.port) await this.server!.connect(new StdioServerTransport());
  }
}

const depot = new Depot(process.env.DEPOT_PORT);
await depot.initialize();
await depot.start();
