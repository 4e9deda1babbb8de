import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'folders', version: '1.0.0' });
const transport = new StdioServerTransport();
const Folders = z.object({ roots: z.array(z.object({ uri: z.string() })) });
let folders: string[] = [];

async function main() {
  addTools();
  await server.connect(transport);
  // - nothing else starts here
}

function addTools() {
  server.tool('refresh', async () => {
    await server.server.request({ method: 'editor/flush' }, z.object({}));
    const { roots } = await server.server.request({ method: 'editor/folders' }, Folders);
    folders = roots.map(root => root.uri);
    await server.server.request({ method: 'editor/flush' }, z.object({}));
    return { content: [{ type: 'text', text: folders.join() }] };
  });
  server.server.oninitialized = async () => {
    folders = (await server.server.request({ method: 'editor/folders' }, Folders)).roots.map(root => root.uri);
  };
}

await main();
