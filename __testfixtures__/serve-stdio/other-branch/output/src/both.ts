import { McpServer } from '@modelcontextprotocol/server';
import { inspect } from './inspect.js';
import { serveInstance } from './mcp-compat.js';

const server = new McpServer({ name: 'branches', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [] }));

if (process.env.INSPECT) inspect(server);
await serveInstance(server);
