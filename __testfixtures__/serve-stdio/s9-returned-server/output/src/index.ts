import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

export async function start(): Promise<McpServer> {
  const app = new McpServer({ name: 'returned', version: '1.0.0' });
  await serveInstance(app);
  return app;
}
