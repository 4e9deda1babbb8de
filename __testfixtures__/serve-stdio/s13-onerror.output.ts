import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(() => new McpServer({ name: 'hooked', version: '1.0.0' }), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: error => {
    // A bad line is not fatal.
    console.error('bad input', error);
  },
});
