import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { readFileSync } from 'node:fs';

function build(options: { mode: 'read' | 'write'; token: string }) {
  return new McpServer({ name: options.mode, version: options.token });
}

export async function start(file: string) {
  const token = readFileSync(file, 'utf8');
  serveStdio(() => build({ mode: 'read', token }), { onerror: console.error });
}
