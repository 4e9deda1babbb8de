import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import createDebug from 'debug';

const whisper = createDebug('chatty');

function build() {
  whisper('building a server');
  return new McpServer({ name: 'chatty', version: '1.0.0' });
}

await build().connect(new StdioServerTransport());
