import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

function openPipe(): Transport {
  const stdio = new StdioServerTransport();
  const pipe: Transport = {
    start: () => stdio.start(),
    send: message => stdio.send(message),
    close: () => stdio.close(),
  };
  stdio.onmessage = message => pipe.onmessage?.(message);
  return pipe;
}

const server = new McpServer({ name: 'literal', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
await server.connect(openPipe());
