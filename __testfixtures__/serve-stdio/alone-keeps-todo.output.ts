import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'held', version: '1.0.0' });

// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at src/confirm.ts:4.
// Resolve or waive each TODO named here, then run mcp-v2-transforms again.
// The SDK drops the replies in flight when its input ends, so this input never does.
await server.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
