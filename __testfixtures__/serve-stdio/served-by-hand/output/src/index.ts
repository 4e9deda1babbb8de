import { PassThrough } from 'node:stream';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import {
  adaptFactory,
  initializeOnFirstRequest,
  rememberClient,
  runSubscribeHandlers,
  subscribeOnListen,
} from './mcp-compat.js';
import { createServer } from './server.js';

serveStdio(adaptFactory(createServer, initializeOnFirstRequest, runSubscribeHandlers, rememberClient), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: subscribeOnListen(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }))),
  onerror: console.error,
});
