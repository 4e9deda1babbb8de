import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CreateMessageResultSchema, SubscribeRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const app = new McpServer({ name: 'needy', version: '1.0.0' });
const watched = new Set<string>();
let folders: string[] = [];

app.registerTool('summarise', {}, async extra => {
  const params = { messages: [], maxTokens: folders.length };
  // TODO(mcp-v2/client-request): sampling/createMessage sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  await extra.sendRequest({ method: 'sampling/createMessage', params }, CreateMessageResultSchema);
  return { content: [] };
});

// TODO(mcp-v2/handshake): 2026-07-28 has no handshake, so oninitialized would never run.
// Move the work to start-up, or into the handlers that need it.
app.server.oninitialized = async () => {
  // TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  folders = (await app.server.listRoots()).roots.map(({ uri }) => uri);
};

// TODO(mcp-v2/subscriptions): A 2026-07-28 client listens without calling resources/subscribe, so this handler would never run.
// Send every update regardless of this handler, since the SDK filters them for listeners, then waive this TODO.
app.server.setRequestHandler(SubscribeRequestSchema, async ({ params }) => {
  watched.add(params.uri);
  return {};
});

// TODO(mcp-v2/client-request): ping sends a request to the client, which 2026-07-28 does not allow.
// Remove the ping, or waive this TODO if a failed one does no harm.
setInterval(() => app.server.ping(), 30_000);
// TODO(mcp-v2/client-identity): getClientVersion() is unset on a 2026-07-28 stdio connection.
// Read it in a handler: from ctx.mcpReq.envelope, or from the old getter if there is no envelope.
setInterval(() => watched.add(app.server.getClientVersion()?.name ?? ''), 60_000);

await app.connect(new StdioServerTransport());
