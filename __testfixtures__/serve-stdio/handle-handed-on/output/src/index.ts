import type { StdioServerHandle } from '@modelcontextprotocol/server/stdio';
import { start } from './start.js';

function closeOnSignal(running: StdioServerHandle): void {
  process.on('SIGINT', async () => {
    await running.close();
    console.error('closed');
    process.exit(0);
  });
}

closeOnSignal(await start());
