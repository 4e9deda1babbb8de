import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { start } from './start.js';

function closeOnSignal(running: McpServer): void {
  process.on('SIGINT', async () => {
    await running.close();
    console.error('closed');
    process.exit(0);
  });
}

closeOnSignal(await start());
