import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { makeApp } from './app.js';

function readSettings(): { greeting: string } {
  console.error('reading settings');
  if (!process.env.GREETING) throw new Error('GREETING is not set');
  return { greeting: process.env.GREETING };
}

async function boot(): Promise<void> {
  const pipe = new StdioServerTransport();
  const app = makeApp(readSettings());
  console.error('starting');
  await app.connect(pipe);
}

await boot();
