import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const server = new McpServer({ name: 'stages', version: '1.0.0' });
let stage = 'first';
server.registerTool(stage, {}, async () => ({ content: [] }));
stage = 'second';
server.registerTool(stage, {}, async () => ({ content: [] }));

await serveInstance(server);
