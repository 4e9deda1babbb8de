import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const { server } = new McpServer({ name: 'a', version: '1' });
const handlers = server._requestHandlers;
const listTools = handlers.get('tools/list');
server.setRequestHandler('tools/list', async (request, ctx) => ({ ...(await listTools(request, ctx)), _meta: {} }));
