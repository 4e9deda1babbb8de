import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function makeApp(settings: { title?: string }): McpServer {
  if (!settings.title) process.title = settings.title = 'given-anew';
  return new McpServer({ name: settings.title, version: '1.0.0' });
}

await makeApp({}).connect(new StdioServerTransport());
