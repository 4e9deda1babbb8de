import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const depot = new McpServer({ name: 'depot', version: '1.0.0' });

depot.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));

export { depot };
