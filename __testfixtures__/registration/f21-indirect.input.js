import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const server = new McpServer({ name: 'a', version: '1' });
const done = async () => ({ content: [] });

server['tool']('computed', 'Computed', done);
server.tool.call(server, 'called', done);
const add = server.tool.bind(server);
add('bound', 'Bound', done);

export const forward = (...args) => server.prompt(...args);
export const unbound = server.resource;
