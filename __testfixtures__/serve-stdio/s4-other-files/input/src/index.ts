import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { app } from './core.js';
import './tools.js';

const transport = new StdioServerTransport();
await app.connect(transport);
