import { PassThrough } from 'node:stream';
import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const server = new Server({ name: 'list-from-roots', version: '1.0.0' }, { capabilities: { resources: {} } });
server.setRequestHandler('resources/list', async () => {
  // TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow. A list depends on the answer, and only a call can bring one.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  const { roots } = await server.listRoots();
  return { resources: roots.map(({ uri }) => ({ uri, name: uri })) };
});
// The SDK drops the replies in flight when its input ends, so this input never does.
// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at src/list-from-roots.ts:9.
// Resolve or waive each TODO named here, then run mcp-v2-transforms again.
await server.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
