import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

class Registry {
  private static readonly shared = new McpServer({ name: 'memo', version: '1.0.0' });

  static get(): McpServer {
    return Registry.shared;
  }
}

await serveInstance(Registry.get());
