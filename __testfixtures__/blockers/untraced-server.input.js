import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { container } from './container.js';

const app = new McpServer({ name: 'injected', version: '1.0.0' });
container.set('app', app);

export function confirm(question) {
  return container.get('app').server.elicitInput(question);
}

await app.connect(new StdioServerTransport());
