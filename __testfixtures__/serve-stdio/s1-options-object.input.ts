import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { readFileSync } from 'node:fs';

function build(options: { mode: 'read' | 'write'; token: string }) {
  return new McpServer({ name: options.mode, version: options.token });
}

export async function start(file: string) {
  await build({ mode: 'read', token: readFileSync(file, 'utf8') }).connect(new StdioServerTransport());
}
