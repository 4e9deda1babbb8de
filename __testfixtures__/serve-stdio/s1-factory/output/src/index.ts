import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { makeApp } from './app.js';

function readSettings(): { greeting: string } {
  console.error('reading settings');
  if (!process.env.GREETING) throw new Error('GREETING is not set');
  return { greeting: process.env.GREETING };
}

async function boot(): Promise<void> {
  const settings = readSettings();
  console.error('starting');
  serveStdio(() => makeApp(settings), { onerror: console.error });
}

await boot();
