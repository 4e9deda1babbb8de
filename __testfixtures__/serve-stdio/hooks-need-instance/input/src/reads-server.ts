import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'reads', version: '1.0.0' });

const transport = new StdioServerTransport();
transport.onclose = () => console.error('Closed', server.server.transport);
await server.connect(transport);
