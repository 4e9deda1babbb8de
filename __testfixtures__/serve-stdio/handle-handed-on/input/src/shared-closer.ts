import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const closeOnSignal = (server: McpServer) => process.on('SIGINT', () => server.close());

const server = new McpServer({ name: 'shared-closer', version: '1.0.0' });
await server.connect(new StdioServerTransport());
closeOnSignal(server);
closeOnSignal(new McpServer({ name: 'other', version: '1.0.0' }));
