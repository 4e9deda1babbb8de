import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { build } from './build-v2.mjs';

serveStdio(build, { legacy: process.argv[2] ?? 'serve' });
