import { existsSync, mkdirSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function makeApp(): McpServer {
  const server = new McpServer({ name: existsSync('data') ? 'old' : 'new', version: '1.0.0' });
  mkdirSync('data', { recursive: true });
  return server;
}

await makeApp().connect(new StdioServerTransport());
