import { McpServer } from '@modelcontextprotocol/server';

const app = new McpServer({ name: 'roots', version: '1.0.0' });

app.registerTool('count', {}, async () => {
  const found = await app.server.listRoots();
  return { content: [{ type: 'text', text: `${found.roots.length} roots` }] };
});
