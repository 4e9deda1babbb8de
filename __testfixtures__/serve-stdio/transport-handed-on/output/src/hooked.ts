import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

function exitOnClose(options: { wire: StdioServerTransport }): void {
  options.wire.onclose = () => process.exit(0);
}

const server = new McpServer({ name: 'hooked', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

// The SDK drops the replies in flight when its input ends, so this input never does.
const wire = new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
);
exitOnClose({ wire });
await serveInstance(server, wire);
