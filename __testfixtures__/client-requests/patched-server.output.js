import { McpServer } from '@modelcontextprotocol/server';
import { withSignature } from './signature.js';

const app = new McpServer({ name: 'roots', version: '1.0.0' });
app.registerTool = withSignature(app.registerTool.bind(app));

app.registerTool('count', {}, async () => {
  const found = await app.server.listRoots();
  return { content: [{ type: 'text', text: `${found.roots.length} roots` }] };
});
