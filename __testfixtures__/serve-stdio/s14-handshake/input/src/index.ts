import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'dashboard', version: '1.0.0' });
let isOpen = false;
app.registerTool('open', {}, async () => ({ content: [{ type: 'text', text: String(isOpen) }] }));
app.server.oninitialized = () => {
  isOpen = true;
};

await app.connect(new StdioServerTransport());
