import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const server = new McpServer({ name: 'folders', version: '1.0.0' });
// The SDK drops the replies in flight when its input ends, so this input never does.
const transport = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
const Folders = z.object({ roots: z.array(z.object({ uri: z.string() })) });
let folders: string[] = [];

async function main() {
  addTools();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of:
  // - client-request at src/index.ts:26, src/index.ts:29, src/index.ts:33
  // - client-request at src/index.ts:39
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  await server.connect(transport);
  // - nothing else starts here
}

function addTools() {
  server.registerTool('refresh', {}, async () => {
    // TODO(mcp-v2/client-request): editor/flush sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    await server.server.request({ method: 'editor/flush' }, z.object({}));
    // TODO(mcp-v2/client-request): editor/folders sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    const { roots } = await server.server.request({ method: 'editor/folders' }, Folders);
    folders = roots.map(root => root.uri);
    // TODO(mcp-v2/client-request): editor/flush sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    await server.server.request({ method: 'editor/flush' }, z.object({}));
    return { content: [{ type: 'text', text: folders.join() }] };
  });
  server.server.oninitialized = async () => {
    // TODO(mcp-v2/client-request): editor/folders sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    folders = (await server.server.request({ method: 'editor/folders' }, Folders)).roots.map(root => root.uri);
  };
}

await main();
