import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

let isGreeted = false;
const server = new McpServer({ name: 'greeted', version: '1.0.0' });
server.registerTool('greeted', {}, async () => ({ content: [{ type: 'text', text: String(isGreeted) }] }));

// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
transport.onmessage = message => {
  if ('method' in message && message.method === 'initialize') isGreeted = true;
};
await serveInstance(server, transport);
