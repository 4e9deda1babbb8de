import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createServer } from './app.js';

serveStdio(createServer, { onerror: console.error });
