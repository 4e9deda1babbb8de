import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { build } from './build-v1.mjs';

await build().connect(new StdioServerTransport());
