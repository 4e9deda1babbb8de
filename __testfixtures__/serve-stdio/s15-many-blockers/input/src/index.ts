import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'folders', version: '1.0.0' });
const transport = new StdioServerTransport();
let folders: string[] = [];

async function main() {
  addTools();
  await server.connect(transport);
  // - nothing else starts here
}

function addTools() {
  server.tool('refresh', async () => {
    await server.server.ping();
    const { roots } = await server.server.listRoots();
    folders = roots.map(root => root.uri);
    await server.server.ping();
    return { content: [{ type: 'text', text: folders.join() }] };
  });
  server.server.oninitialized = async () => {
    folders = (await server.server.listRoots()).roots.map(root => root.uri);
  };
}

await main();
