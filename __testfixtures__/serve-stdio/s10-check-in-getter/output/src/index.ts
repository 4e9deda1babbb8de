import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const config = {
  get region(): string {
    if (!process.env.REGION) throw new Error('REGION is not set');
    return process.env.REGION;
  },
};

function makeApp(): McpServer {
  return new McpServer({ name: config.region, version: '1.0.0' });
}

// Run the set-up once now, so that it takes effect, or fails, at start-up.
makeApp();
serveStdio(makeApp, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
