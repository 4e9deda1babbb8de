import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const closeOnSignal = (server: McpServer) => process.on('SIGINT', () => server.close());

const server = new McpServer({ name: 'shared-closer', version: '1.0.0' });
await serveInstance(server);
closeOnSignal(server);
closeOnSignal(new McpServer({ name: 'other', version: '1.0.0' }));
