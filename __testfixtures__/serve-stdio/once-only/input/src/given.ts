import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

interface Settings {
  title: string;
}

function makeApp(settings: Settings): McpServer {
  process.title = settings.title;
  return new McpServer({ name: settings.title, version: '1.0.0' });
}

const settings = { title: 'given' };
await makeApp(settings).connect(new StdioServerTransport());
