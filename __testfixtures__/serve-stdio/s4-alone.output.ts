import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export const app = new McpServer({ name: 'exported', version: '1.0.0' });

// The SDK drops the replies in flight when its input ends, so this input never does.
// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because this file alone does not show a safe factory.
// Run `npx mcp-v2-transforms` on the whole project, which can see and write other files.
await app.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
