import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'stages', version: '1.0.0' });
let stage = 'first';
server.registerTool(stage, {}, async () => ({ content: [] }));
stage = 'second';
server.registerTool(stage, {}, async () => ({ content: [] }));

await server.connect(new StdioServerTransport());
