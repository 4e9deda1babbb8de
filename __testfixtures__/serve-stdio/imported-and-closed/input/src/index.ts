import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { depot } from './server.js';

function stop(): void {
  void depot.close();
}

await depot.connect(new StdioServerTransport());
process.on('SIGTERM', stop);
