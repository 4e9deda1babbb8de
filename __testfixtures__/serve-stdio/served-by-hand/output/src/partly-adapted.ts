import { PassThrough } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import {
  adapt,
  initializeOnFirstRequest,
  rememberClient,
  runSubscribeHandlers,
  serveInstance,
  subscribeOnListen,
} from './mcp-compat.js';
import { createServer } from './server.js';

await serveInstance(
  adapt(createServer(), initializeOnFirstRequest, runSubscribeHandlers, rememberClient),
  subscribeOnListen(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }))),
);
