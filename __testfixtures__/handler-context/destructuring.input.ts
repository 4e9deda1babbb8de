import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('inline', { inputSchema }, async (_args, { signal, authInfo, sessionId, requestId: id }) =>
  say(signal.aborted, authInfo?.token, sessionId, id),
);

server.registerTool('lines', { inputSchema }, async (_args, extra) => {
  const {
    // Ends with the call.
    signal,
    authInfo, // Only over HTTP.
    requestId,
    _meta: { progressToken } = {},
  } = extra;
  return say(signal.aborted, authInfo?.token, requestId, progressToken);
});

server.registerTool('rest', { inputSchema }, async (_args, { signal, ...others }) =>
  say(signal.aborted, others.sessionId),
);
