import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

class Notes {
  private readonly rpc = new McpServer({ name: 'notes', version: '1.0.0' });

  constructor() {
    this.rpc.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
    this.rpc.server.onclose = () => process.exit(7);
  }

  async run(): Promise<void> {
    await serveInstance(this.rpc);
  }
}

await new Notes().run();
