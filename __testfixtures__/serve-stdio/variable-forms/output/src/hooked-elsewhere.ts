import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

let transport: StdioServerTransport;
const exitWith = (pipe: StdioServerTransport) => (pipe.onclose = () => process.exit(0));

// The SDK drops the replies in flight when its input ends, so this input never does.
transport = new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
);
exitWith(transport);
await serveInstance(new McpServer({ name: 'hooked-elsewhere', version: '1.0.0' }), transport);
