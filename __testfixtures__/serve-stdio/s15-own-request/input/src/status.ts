import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'status', version: '1.0.0' });
app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

await app.connect(new StdioServerTransport());
