import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { Journal } from './journal.js';

function build(): McpServer {
  const region = process.env.REGION;
  if (!region) throw new Error('REGION is not set');
  const journal = Journal.open('journal');
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  server.registerTool('where', {}, () => ({ content: [{ type: 'text', text: `${region}/${journal.folder}` }] }));
  process.on('SIGINT', async () => {
    await server.close();
    process.exit(0);
  });
  return server;
}

// Run the set-up once now, so that it takes effect, or fails, at start-up.
build();
serveStdio(build, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  ),
  onerror: console.error,
});
console.error('ready');
