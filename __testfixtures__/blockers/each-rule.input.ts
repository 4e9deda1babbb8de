import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CreateMessageResultSchema, SubscribeRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const app = new McpServer({ name: 'needy', version: '1.0.0' });
const watched = new Set<string>();
let folders: string[] = [];

app.registerTool('summarise', {}, async extra => {
  const params = { messages: [], maxTokens: folders.length };
  await extra.sendRequest({ method: 'sampling/createMessage', params }, CreateMessageResultSchema);
  return { content: [] };
});

app.server.oninitialized = async () => {
  folders = (await app.server.listRoots()).roots.map(({ uri }) => uri);
};

app.server.setRequestHandler(SubscribeRequestSchema, async ({ params }) => {
  watched.add(params.uri);
  return {};
});

setInterval(() => app.server.ping(), 30_000);
setInterval(() => watched.add(app.server.getClientVersion()?.name ?? ''), 60_000);

await app.connect(new StdioServerTransport());
