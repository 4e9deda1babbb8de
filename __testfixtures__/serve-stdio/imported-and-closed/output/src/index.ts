import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createServer } from './server.js';

function stop(): void {
  void handle.close();
}

const handle = serveStdio(createServer, { onerror: console.error });
process.on('SIGTERM', stop);
