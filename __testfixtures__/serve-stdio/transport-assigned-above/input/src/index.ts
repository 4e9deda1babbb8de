import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

let transport: Transport | undefined;

function useMemory(): void {
  transport = InMemoryTransport.createLinkedPair()[0];
}

const server = new McpServer({ name: 'decided', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

if (process.env.IN_MEMORY) {
  useMemory();
} else {
  transport = new StdioServerTransport();
  console.error('Using stdio');
  await server.connect(transport);
}

process.once('SIGTERM', () => void transport?.close());
