import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

class Shop extends McpServer {
  constructor(private readonly currency: string) {
    super({ name: 'shop', version: '1.0.0' });
    this.addTools();
  }

  private addTools(): void {
    this.registerTool('currency', {}, async () => ({ content: [{ type: 'text', text: this.currency }] }));
  }
}

serveStdio(() => new Shop('EUR'), { onerror: console.error });
