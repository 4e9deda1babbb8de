import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const server = new McpServer({ name: 'a', version: '1' });
const done = async () => ({ content: [] });

server['registerTool']('computed', { description: 'Computed' }, done);
server.registerTool.call(server, 'called', {}, done);
const add = server.registerTool.bind(server);
add('bound', { description: 'Bound' }, done);

// TODO(mcp-v2/registration): v2 has no .prompt(), and this call could not be matched to one of its overloads.
// Call registerTool, registerPrompt or registerResource with a config object.
export const forward = (...args) => server.prompt(...args);
// TODO(mcp-v2/registration): v2 has no .resource(), and this does more than call it.
// Call registerTool, registerPrompt or registerResource with a config object.
export const unbound = server.resource;
