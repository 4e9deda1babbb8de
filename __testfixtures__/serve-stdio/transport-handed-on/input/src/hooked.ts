import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function exitOnClose(options: { wire: StdioServerTransport }): void {
  options.wire.onclose = () => process.exit(0);
}

const server = new McpServer({ name: 'hooked', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

const wire = new StdioServerTransport();
exitOnClose({ wire });
await server.connect(wire);
