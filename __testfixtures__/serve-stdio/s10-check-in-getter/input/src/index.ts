import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const config = {
  get region(): string {
    if (!process.env.REGION) throw new Error('REGION is not set');
    return process.env.REGION;
  },
};

function makeApp(): McpServer {
  return new McpServer({ name: config.region, version: '1.0.0' });
}

await makeApp().connect(new StdioServerTransport());
