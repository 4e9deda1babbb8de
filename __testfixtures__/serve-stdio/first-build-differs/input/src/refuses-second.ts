import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

let cache: Map<string, string> | undefined;

function build(): McpServer {
  if (cache) throw new Error('Built twice');
  if (!cache) cache = new Map();
  return new McpServer({ name: 'depot', version: '1.0.0' });
}

await build().connect(new StdioServerTransport());
