import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { inspect } from './inspect.js';

function build() {
  return new McpServer({ name: 'own-factory', version: '1.0.0' });
}

const server = build();

if (process.env.INSPECT) {
  inspect(server);
} else {
  await server.connect(new StdioServerTransport());
}
