import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'hooked', version: '1.0.0' });

const pipe = new StdioServerTransport();
pipe.onerror = error => {
  // A bad line is not fatal.
  console.error('bad input', error);
};
await app.connect(pipe);
