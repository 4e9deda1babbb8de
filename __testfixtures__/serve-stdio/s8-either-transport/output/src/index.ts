import { PassThrough } from 'node:stream';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

const app = new McpServer({ name: 'either', version: '1.0.0' });
// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = process.env.EMBEDDED ? new InMemoryTransport() : new StdioServerTransport(
  process.stdin.pipe(new PassThrough(), { end: false }),
);
await (transport instanceof StdioServerTransport ? serveInstance(app, transport) : app.connect(transport));
