import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(() => new McpServer({ name: 'hooked', version: '1.0.0' }), {
  onerror: error => {
    // A bad line is not fatal.
    console.error('bad input', error);
  },
});
