import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'tools-from-roots', version: '1.0.0' });
const folders = async () => (await server.server.listRoots()).roots;

server.server.oninitialized = async () => {
  for (const { uri } of await folders()) server.registerTool(`open ${uri}`, {}, () => ({ content: [] }));
};
await server.connect(new StdioServerTransport());
