import { McpServer } from '@modelcontextprotocol/server';
import { Pipe } from './pipe.js';
import { Web } from './web.js';

async function loadRegion(): Promise<string> {
  process.env.LOADS = String(Number(process.env.LOADS ?? 0) + 1);
  return process.env.REGION ?? '';
}

export class Depot {
  private region = '';

  private createServer(): McpServer {
    const server = new McpServer({ name: 'depot', version: '1.0.0' });
    this.addTools(server);
    return server;
  }

  async initialize(): Promise<void> {
    this.region = await loadRegion();
    // Run the set-up once now, so that it takes effect, or fails, at start-up.
    this.createServer();
    console.error('initialized');
  }

  private addTools(server: McpServer): void {
    if (!this.region) throw new Error('REGION is not set');
    server.registerTool('where', {}, () => ({
      content: [{ type: 'text', text: `${this.region} ${process.env.LOADS}` }],
    }));
  }

  async start(): Promise<void> {
    if (process.env.PORT) await new Web(() => this.createServer()).listen(Number(process.env.PORT));
    else await new Pipe(() => this.createServer()).open();
  }
}
