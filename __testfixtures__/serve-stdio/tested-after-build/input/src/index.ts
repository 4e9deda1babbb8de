import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { server } from './app.js';

await server.connect(new StdioServerTransport());
