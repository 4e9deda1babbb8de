import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';

const { start } = await import(process.env.PLUGIN ?? 'plugin');
// The SDK drops the replies in flight when its input ends, so this input never does.
// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code that connects this transport is not in sight.
// Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
await start(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
