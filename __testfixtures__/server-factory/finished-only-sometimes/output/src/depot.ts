import { McpServer } from '@modelcontextprotocol/server';
import { Web } from './web.js';

async function loadRegion(): Promise<string> {
  process.env.LOADS = String(Number(process.env.LOADS ?? 0) + 1);
  return process.env.REGION ?? '';
}

export class Depot {
  private readonly server: McpServer;
  private region = '';

  constructor() {
    this.server = new McpServer({ name: 'depot', version: '1.0.0' });
  }

  async initialize(): Promise<void> {
    this.region = await loadRegion();
    this.addTools();
    console.error('initialized');
  }

  private addTools(): void {
    if (!this.region) throw new Error('REGION is not set');
    this.server.registerTool('where', {}, () => ({
      content: [{ type: 'text', text: `${this.region} ${process.env.LOADS}` }],
    }));
  }

  async start(): Promise<void> {
    await new Web(this.server).listen(Number(process.env.PORT));
  }
}
