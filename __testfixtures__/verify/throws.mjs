import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(() => {
  throw new Error('no database');
});
