import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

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
    serveStdio(() => this.createServer(), { onerror: console.error });
  }
}

await new Catalogue({ name: 'catalogue' }, '1.0.0').run();
