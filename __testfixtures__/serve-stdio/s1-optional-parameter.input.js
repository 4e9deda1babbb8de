import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

function build({ era = 'baroque' } = {}) {
  return new McpServer({ name: `music-${era}`, version: '1.0.0' });
}

await build().connect(new StdioServerTransport());
