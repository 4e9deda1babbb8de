import { PassThrough } from 'node:stream';
import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

export async function relay(forward: (message: unknown) => void): Promise<void> {
  const server = new Server({ name: 'relay', version: '1.0.0' });
  // The SDK drops the replies in flight when its input ends, so this input never does.
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/index.ts:16 takes the messages in the server's place, and because of client-request at src/index.ts:15.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  await server.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
  await server.ping();
  // TODO(mcp-v2/client-request): editor/selection sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  await server.request({ method: 'editor/selection' }, z.object({}));
  server.transport!.onmessage = forward;
}
