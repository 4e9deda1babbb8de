import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

let opened = 0;

function open(): Transport {
  opened++;
  return process.env.EMBEDDED ? new InMemoryTransport() : new StdioServerTransport();
}

function build(): McpServer {
  const app = new McpServer({ name: 'either', version: '1.0.0' });
  app.registerTool('opened', {}, async () => ({ content: [{ type: 'text', text: String(opened) }] }));
  return app;
}

export const startLater = (app: McpServer) => app.connect(open()).then(() => app);

// Either kind will do.
await build().connect(open());
