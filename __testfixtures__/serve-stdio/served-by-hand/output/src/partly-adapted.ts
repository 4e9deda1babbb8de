import { adapt, initializeOnFirstRequest, serveInstance, rememberClient, runSubscribeHandlers, subscribeOnListen } from './mcp-compat.js';
import { createServer } from './server.js';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';

await serveInstance(adapt(createServer(), rememberClient, initializeOnFirstRequest, runSubscribeHandlers), subscribeOnListen(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }))));
