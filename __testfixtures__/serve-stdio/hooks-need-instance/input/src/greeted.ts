import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

let isGreeted = false;
const server = new McpServer({ name: 'greeted', version: '1.0.0' });
server.registerTool('greeted', {}, async () => ({ content: [{ type: 'text', text: String(isGreeted) }] }));

const transport = new StdioServerTransport();
transport.onmessage = message => {
  if ('method' in message && message.method === 'initialize') isGreeted = true;
};
await server.connect(transport);
