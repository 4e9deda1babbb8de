import { PassThrough } from 'node:stream';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { makeApp } from './app.js';

function readSettings(): { greeting: string } {
  console.error('reading settings');
  if (!process.env.GREETING) throw new Error('GREETING is not set');
  return { greeting: process.env.GREETING };
}

async function boot(): Promise<void> {
  const settings = readSettings();
  console.error('starting');
  serveStdio(() => makeApp(settings), {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}

await boot();
