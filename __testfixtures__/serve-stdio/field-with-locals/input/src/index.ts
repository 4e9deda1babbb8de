import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

async function loadReply(): Promise<string> {
  console.error('loading reply');
  return 'pong';
}

class Echo {
  private server?: McpServer;

  async start(name: string): Promise<void> {
    this.server = new McpServer({ name, version: '1.0.0' });

    const text = await loadReply();

    this.server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text }] }));

    await this.server.connect(new StdioServerTransport());
  }

  async stop(): Promise<void> {
    if (this.server) {
      await this.server.close();
    }
  }
}

const echo = new Echo();
process.on('SIGINT', () => void echo.stop());
await echo.start('echo');
