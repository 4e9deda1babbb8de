import { PassThrough } from 'node:stream';
import { InMemoryTransport, McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

// The SDK drops the replies in flight when its input ends, so this input never does.
const stdio = new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
);
const pipe: Transport = { start: () => stdio.start(), send: message => stdio.send(message), close: () => stdio.close() };
stdio.onmessage = message => pipe.onmessage?.(message);

const server = new McpServer({ name: 'nameless', version: '1.0.0' });
// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because its transport may be of another kind, and the one for stdio has no class to test for.
// Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
await server.connect(process.env.EMBEDDED ? new InMemoryTransport() : pipe);
