import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { server } from './core.js';

await server.connect(new StdioServerTransport());
