import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'bundled', version: '1.0.0' });
export default { app };

await app.connect(new StdioServerTransport());
