import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

const server = new McpServer({ name: 'two-sites', version: '1.0.0' });

if (process.env.TO_STDERR) {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  await serveInstance(
    server,
    new StdioServerTransport(
      process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
      process.stderr,
    ),
  );
} else {
  await serveInstance(server);
}
