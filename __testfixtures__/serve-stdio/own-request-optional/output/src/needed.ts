import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const app = new McpServer({ name: 'needed', version: '1.0.0' });
app.registerTool('save', {}, async () => {
  try {
    // TODO(mcp-v2/client-request): editor/save sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    await app.server.request({ method: 'editor/save' }, z.object({}));
    return { content: [] };
  } catch {
    return { content: [], isError: true };
  }
});

// The SDK drops the replies in flight when its input ends, so this input never does.
// TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at src/needed.ts:11.
// Resolve or waive each TODO named here, then run mcp-v2-transforms again.
await app.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
