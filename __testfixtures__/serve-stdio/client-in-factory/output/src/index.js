import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import OpenAI from 'openai';

function makeApp() {
  const openai = new OpenAI();
  const server = new McpServer({ name: 'models', version: '1.0.0' });
  server.registerTool('models', {}, async () => ({ content: [{ type: 'text', text: String(await openai.models.list()) }] }));
  return server;
}

// Run the set-up once now, so that it takes effect, or fails, at start-up.
makeApp();
serveStdio(makeApp, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
