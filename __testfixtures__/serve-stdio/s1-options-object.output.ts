import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';

function build(options: { mode: 'read' | 'write'; token: string }) {
  return new McpServer({ name: options.mode, version: options.token });
}

export async function start(file: string) {
  const token = readFileSync(file, 'utf8');
  serveStdio(() => build({ mode: 'read', token }), {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}
