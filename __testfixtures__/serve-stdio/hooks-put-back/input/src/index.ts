import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

let calls = 0;

function countCalls(transport: Transport): void {
  transport.onmessage = message => {
    const request = message as { method?: string };
    if (request.method !== 'tools/call') return;
    calls++;
  };
}

const server = new McpServer({ name: 'hooked', version: '1.0.0' });
server.registerTool('calls', {}, async () => ({ content: [{ type: 'text', text: String(calls) }] }));
server.registerTool('quit', {}, async () => {
  setImmediate(() => void server.close());
  return { content: [] };
});

const transport = new StdioServerTransport();
transport.onclose = () => {
  process.exitCode = 7;
  console.error(`Closed after ${calls} calls`);
};
countCalls(transport);
await server.connect(transport);
