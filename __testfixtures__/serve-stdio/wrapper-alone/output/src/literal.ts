import { PassThrough } from 'node:stream';
import { McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

function openPipe(): Transport {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  const stdio = new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  );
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
await serveInstance(server, openPipe());
