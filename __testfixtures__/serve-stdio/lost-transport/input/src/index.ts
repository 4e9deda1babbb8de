import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const { start } = await import(process.env.PLUGIN ?? 'plugin');
await start(new StdioServerTransport());
