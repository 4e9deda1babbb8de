import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { names, server } from './server.js';

names.push('late');
await server.connect(new StdioServerTransport());
