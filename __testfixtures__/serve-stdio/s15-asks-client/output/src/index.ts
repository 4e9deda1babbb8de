import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { confirm } from './confirm.js';

const app = new McpServer({ name: 'purger', version: '1.0.0' });
app.registerTool('purge', {}, async () => ({
  content: [{ type: 'text', text: (await confirm(app, 'Sure?')) ? 'purged' : 'kept' }],
}));

// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at src/confirm.ts:6.
// Resolve or waive each TODO named here, then run mcp-v2-transforms again.
await app.connect(new StdioServerTransport());
