import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function build({ era = 'baroque' } = {}) {
  return new McpServer({ name: `music-${era}`, version: '1.0.0' });
}

serveStdio(() => build(), { onerror: console.error });
