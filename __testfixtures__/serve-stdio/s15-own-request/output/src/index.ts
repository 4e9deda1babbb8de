import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { confirm } from './confirm.js';

const app = new McpServer({ name: 'purger', version: '1.0.0' });
app.registerTool('purge', {}, async () => ({
  content: [{ type: 'text', text: (await confirm(app, 'Sure?')) ? 'purged' : 'kept' }],
}));

// The SDK drops the replies in flight when its input ends, so this input never does.
// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at src/confirm.ts:7.
// Resolve or waive each TODO named here, then run mcp-v2-transforms again.
await app.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
