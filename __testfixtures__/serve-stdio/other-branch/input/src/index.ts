import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { inspect } from './inspect.js';

const server = new McpServer({ name: 'branches', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [] }));

if (process.env.INSPECT) {
  inspect(server);
} else {
  await server.connect(new StdioServerTransport());
}

process.once('SIGTERM', async () => {
  await server.close();
});
