import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

interface Settings {
  name: string;
}

class Catalogue {
  private server!: McpServer;
  private readonly settings: Settings;

  constructor(
    settings: Settings,
    private readonly version: string,
  ) {
    this.settings = settings;
  }

  describe(): string {
    return `${this.settings.name} ${this.version}`;
  }

  private createServer(): McpServer {
    this.server = new McpServer({ name: this.settings.name, version: this.version });
    return this.server;
  }

  async run(): Promise<void> {
    serveStdio(() => this.createServer(), {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
      onerror: console.error,
    });
  }
}

await new Catalogue({ name: 'catalogue' }, '1.0.0').run();
