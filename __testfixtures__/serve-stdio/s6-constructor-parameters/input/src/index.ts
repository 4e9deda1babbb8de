import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

interface Settings {
  name: string;
}

class Catalogue {
  private readonly server: McpServer;
  private readonly settings: Settings;

  constructor(
    settings: Settings,
    private readonly version: string,
  ) {
    this.settings = settings;
    this.server = new McpServer({ name: settings.name, version });
  }

  describe(): string {
    return `${this.settings.name} ${this.version}`;
  }

  async run(): Promise<void> {
    await this.server.connect(new StdioServerTransport());
  }
}

await new Catalogue({ name: 'catalogue' }, '1.0.0').run();
