import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'unaffected', version: '1.0.0' });
let count = 0;

async function countRoots(): Promise<void> {
  count = (await server.server.listRoots()).roots.length;
}

server.server.oninitialized = () => {
  void countRoots();
  server.registerTool('unlock', {}, async () => {
    await countRoots();
    server.registerTool(`unlocked-${count}`, {}, () => ({ content: [] }));
    return { content: [] };
  });
};
await server.connect(new StdioServerTransport());
