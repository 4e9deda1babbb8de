import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const settings = { isQuiet: false };

function build(mode: string) {
  const server = new McpServer({ name: 'settings', version: '1.0.0' });
  server.registerTool('show', {}, async () => ({ content: [{ type: 'text', text: JSON.stringify(settings) }] }));
  settings.isQuiet = mode === 'stdio';
  return server;
}

// Run the set-up once now, so that it takes effect, or fails, at start-up.
build('stdio');
serveStdio(() => build('stdio'), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
