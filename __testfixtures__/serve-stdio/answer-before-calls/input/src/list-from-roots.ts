import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { ListResourcesRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const server = new Server({ name: 'list-from-roots', version: '1.0.0' }, { capabilities: { resources: {} } });
server.setRequestHandler(ListResourcesRequestSchema, async () => {
  const { roots } = await server.listRoots();
  return { resources: roots.map(({ uri }) => ({ uri, name: uri })) };
});
await server.connect(new StdioServerTransport());
