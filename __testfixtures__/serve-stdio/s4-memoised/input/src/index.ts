import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Registry {
  private static readonly shared = new McpServer({ name: 'memo', version: '1.0.0' });

  static get(): McpServer {
    return Registry.shared;
  }
}

await Registry.get().connect(new StdioServerTransport());
