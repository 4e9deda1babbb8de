import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { confirm } from './confirm.js';

const app = new McpServer({ name: 'purger', version: '1.0.0' });
app.registerTool('purge', {}, async () => ({
  content: [{ type: 'text', text: (await confirm(app, 'Sure?')) ? 'purged' : 'kept' }],
}));

await app.connect(new StdioServerTransport());
