import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { makeApp } from './app.js';

async function overPipe(): Promise<void> {
  const server = makeApp();
  await server.connect(new StdioServerTransport());
}

function describe(): void {
  console.error(makeApp().isConnected());
}

if (process.argv.includes('--describe')) describe();
else await overPipe();
