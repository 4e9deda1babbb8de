import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

declare global {
  var sharedWire: StdioServerTransport;
}

const server = new McpServer({ name: 'hooked-global', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

const transport = new StdioServerTransport();
globalThis.sharedWire = transport;
sharedWire.onclose = () => process.exit(0);
await server.connect(transport);
