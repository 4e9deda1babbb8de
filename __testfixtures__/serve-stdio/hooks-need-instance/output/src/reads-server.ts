import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

const server = new McpServer({ name: 'reads', version: '1.0.0' });

// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
transport.onclose = () => console.error('Closed', server.server.transport);
await serveInstance(server, transport);
