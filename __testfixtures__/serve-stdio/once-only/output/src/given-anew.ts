import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

function makeApp(settings: { title?: string }): McpServer {
  if (!settings.title) process.title = settings.title = 'given-anew';
  return new McpServer({ name: settings.title, version: '1.0.0' });
}

await serveInstance(makeApp({}));
