import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { build } from './build-v2.mjs';

const instance = build();
serveStdio(() => instance);
