import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const server = new McpServer({ name: 'tools-from-roots', version: '1.0.0' });
// TODO(mcp-v2/client-request): listRoots sends a request to the client, which 2026-07-28 does not allow. A list depends on the answer, and only a call can bring one.
// Return inputRequired(...) from the handler, or take the answer as a tool argument.
const folders = async () => (await server.server.listRoots()).roots;

server.server.oninitialized = async () => {
  for (const { uri } of await folders()) server.registerTool(`open ${uri}`, {}, () => ({ content: [] }));
};
// The SDK drops the replies in flight when its input ends, so this input never does.
// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at src/tools-from-roots.ts:8.
// Resolve or waive each TODO named here, then run mcp-v2-transforms again.
await server.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
