import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { build } from './build-v2.mjs';

const pending = ['plugin'];
serveStdio(() => {
  const server = build();
  for (const name of pending.splice(0)) server.registerTool(name, {}, () => ({ content: [] }));
  return server;
});
