import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { build } from './build-v2.mjs';

await build().connect(new StdioServerTransport());
