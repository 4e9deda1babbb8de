import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

declare global {
  var sharedWire: StdioServerTransport;
}

const server = new McpServer({ name: 'hooked-global', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
);
globalThis.sharedWire = transport;
sharedWire.onclose = () => process.exit(0);
await serveInstance(server, transport);
