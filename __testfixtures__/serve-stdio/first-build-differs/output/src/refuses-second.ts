import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

let cache: Map<string, string> | undefined;

function build(): McpServer {
  if (cache) throw new Error('Built twice');
  if (!cache) cache = new Map();
  return new McpServer({ name: 'depot', version: '1.0.0' });
}

await serveInstance(build());
