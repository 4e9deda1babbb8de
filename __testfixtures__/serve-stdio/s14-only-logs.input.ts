import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'polite', version: '1.0.0' });
app.server.oninitialized = () => console.error('hello', app.server.getClientVersion()?.name);

await app.connect(new StdioServerTransport());
