import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const server = new McpServer({ name: 'folders', version: '1.0.0' });
const transport = new StdioServerTransport();
let folders: string[] = [];

async function main() {
  addTools();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of:
  // - client-request at src/index.ts:23, src/index.ts:26, src/index.ts:30
  // - client-request at src/index.ts:38
  // - handshake at src/index.ts:35
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  await server.connect(transport);
  // - nothing else starts here
}

function addTools() {
  server.registerTool('refresh', {}, async () => {
    // TODO(mcp-v2/client-request): ping sends a request to the client, which 2026-07-28 does not allow.
    // Remove the ping, or waive this TODO if a failed one does no harm.
    await server.server.ping();
    // TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    const { roots } = await server.server.listRoots();
    folders = roots.map(root => root.uri);
    // TODO(mcp-v2/client-request): ping sends a request to the client, which 2026-07-28 does not allow.
    // Remove the ping, or waive this TODO if a failed one does no harm.
    await server.server.ping();
    return { content: [{ type: 'text', text: folders.join() }] };
  });
  // TODO(mcp-v2/handshake): 2026-07-28 has no handshake, so oninitialized would never run.
  // Move the work to start-up, or into the handlers that need it.
  server.server.oninitialized = async () => {
    // TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    folders = (await server.server.listRoots()).roots.map(root => root.uri);
  };
}

await main();
