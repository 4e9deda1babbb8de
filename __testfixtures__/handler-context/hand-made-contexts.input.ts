import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const report = (extra: Extra) => say(extra.requestId, extra.signal.aborted, extra.authInfo?.token);
const check = (call: { signal?: AbortSignal } = {}) => call.signal?.throwIfAborted();

server.registerTool('limited', { inputSchema }, async (_args, extra) => {
  check(extra);
  return report({ ...extra, signal: AbortSignal.timeout(1000) });
});

export function runFromCommandLine(token: string) {
  check({ signal: AbortSignal.timeout(5) });
  return report({
    signal: new AbortController().signal,
    requestId: 'cli',
    authInfo: { token, clientId: 'cli', scopes: [] },
    sendNotification: async () => {},
    sendRequest: async () => {
      throw new Error('There is no client.');
    },
  });
}
