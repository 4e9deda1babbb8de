import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'two-sites', version: '1.0.0' });

if (process.env.TO_STDERR) {
  await server.connect(new StdioServerTransport(process.stdin, process.stderr));
} else {
  await server.connect(new StdioServerTransport());
}
