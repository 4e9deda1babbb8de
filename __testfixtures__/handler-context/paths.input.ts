import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('all', { inputSchema }, async (_args, extra) => {
  const progressToken = extra._meta?.progressToken;
  if (progressToken)
    await extra.sendNotification({ method: 'notifications/progress', params: { progressToken, progress: 1 } });
  extra.closeSSEStream?.();
  if (extra.closeStandaloneSSEStream) extra.closeStandaloneSSEStream();
  const scopes =
    // Absent on stdio.
    extra.authInfo?.scopes;
  return say(extra.signal.aborted, extra['requestId'], extra?.sessionId, extra?.authInfo, scopes);
});

server.registerTool('must_throw_without_credentials', { inputSchema }, async (_args, extra) =>
  say(extra.authInfo!.token),
);

server.registerTool('changes', { inputSchema }, async (_args, extra) => {
  extra.authInfo = { token: 'guest', clientId: 'guest', scopes: [] };
  extra.signal = AbortSignal.timeout(1000);
  return say('authInfo' in extra);
});

server.registerTool('unused', { inputSchema }, async (_args, _extra) => say());
