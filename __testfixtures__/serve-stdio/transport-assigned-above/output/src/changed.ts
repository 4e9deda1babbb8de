import { InMemoryTransport, McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';
import { serveInstance } from './mcp-compat.js';

let transport: Transport | undefined;

function useMemory(): void {
  transport = InMemoryTransport.createLinkedPair()[0];
}

const server = new McpServer({ name: 'changed', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

if (process.env.IN_MEMORY) {
  useMemory();
} else {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport = new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  );
  if (process.stdin.isTTY) useMemory();
  await (transport instanceof StdioServerTransport ? serveInstance(server, transport) : server.connect(transport));
}

process.once('SIGTERM', () => void transport?.close());
