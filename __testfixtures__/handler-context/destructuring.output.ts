import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('inline', { inputSchema }, async (_args, { mcpReq: { signal, id }, http: { authInfo } = {}, sessionId }) =>
  say(signal.aborted, authInfo?.token, sessionId, id),
);

server.registerTool('lines', { inputSchema }, async (_args, ctx) => {
  const {
    mcpReq: {
      // Ends with the call.
      signal,
      id: requestId,
      _meta: { progressToken } = {},
    },
    http: {
      authInfo, // Only over HTTP.
    } = {},
  } = ctx;
  return say(signal.aborted, authInfo?.token, requestId, progressToken);
});

// TODO(mcp-v2/handler-context): A handler's context can get here, and its signal is now at mcpReq.signal.
// Read ctx.mcpReq (signal, id, _meta, send, notify) and ctx.http (authInfo, req) instead.
server.registerTool('rest', { inputSchema }, async (_args, { signal, ...others }) =>
  say(signal.aborted, others.sessionId),
);
