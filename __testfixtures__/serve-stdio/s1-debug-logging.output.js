import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import createDebug from 'debug';

const whisper = createDebug('chatty');

function build() {
  whisper('building a server');
  return new McpServer({ name: 'chatty', version: '1.0.0' });
}

serveStdio(build, { onerror: console.error });
