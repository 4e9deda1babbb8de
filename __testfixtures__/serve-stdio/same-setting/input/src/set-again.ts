import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const settings = { isLocal: false };

function build(mode: string) {
  const server = new McpServer({ name: 'settings', version: '1.0.0' });
  server.registerTool('show', {}, async () => ({ content: [{ type: 'text', text: JSON.stringify(settings) }] }));
  settings.isLocal = mode === 'stdio';
  return server;
}

await build('stdio').connect(new StdioServerTransport());
build('http');
