import { PassThrough } from 'node:stream';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { makeApp } from './app.js';
import { adaptFactory, rememberClient } from './mcp-compat.js';

async function overPipe(): Promise<void> {
  // Run the set-up once now, so that it takes effect, or fails, at start-up.
  makeApp();
  serveStdio(adaptFactory(makeApp, rememberClient), {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(
      process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
    ),
    onerror: console.error,
  });
}

function describe(): void {
  console.error(makeApp().isConnected());
}

if (process.argv.includes('--describe')) describe();
else await overPipe();
