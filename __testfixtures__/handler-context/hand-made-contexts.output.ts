import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const report = (ctx: Extra) => say(ctx.mcpReq.id, ctx.mcpReq.signal.aborted, ctx.http?.authInfo?.token);
const check = (call: { mcpReq?: { signal?: AbortSignal } } = {}) => call.mcpReq?.signal?.throwIfAborted();

server.registerTool('limited', { inputSchema }, async (_args, ctx) => {
  check(ctx);
  return report({ ...ctx, mcpReq: { ...ctx.mcpReq, signal: AbortSignal.timeout(1000) } });
});

export function runFromCommandLine(token: string) {
  check({ mcpReq: { signal: AbortSignal.timeout(5) } });
  return report({
    mcpReq: {
      signal: new AbortController().signal,
      id: 'cli',
      notify: async () => {},
      send: async () => {
        throw new Error('There is no client.');
      },
    } as unknown as RequestHandlerExtra['mcpReq'],
    http: { authInfo: { token, clientId: 'cli', scopes: [] } },
  });
}
