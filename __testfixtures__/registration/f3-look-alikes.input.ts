import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { agent, router, ui } from './elsewhere.js';

const mcp = new McpServer({ name: 'a', version: '1' });
mcp.tool('real', async () => ({ content: [] }));

const server = agent;
server.tool('plan', { depth: 1 }, (_args, extra) => extra.requestId);
ui.prompt('Name?', 'none');
router.resource('photos', '/photos', () => {});
