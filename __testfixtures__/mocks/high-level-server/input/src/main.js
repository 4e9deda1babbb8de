import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

export function addTools(server) {
  server.tool('ping', 'Answer', async () => ({ content: [] }));
}

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  addTools(server);
  return server;
}

serveStdio(build);
