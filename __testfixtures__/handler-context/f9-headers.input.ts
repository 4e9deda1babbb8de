import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

const TEAM = 'x-team';

server.registerTool('look_ups', { inputSchema }, async (_args, extra) => {
  const team = extra.requestInfo?.headers[TEAM];
  const token = extra.requestInfo?.headers.authorization || extra.requestInfo?.headers.Authorization;
  const agent = extra.requestInfo?.headers['user-agent'] as string | undefined;
  const isMissing = extra.requestInfo?.headers['x-key'] === undefined;
  return say(
    team,
    token,
    agent,
    isMissing,
    extra.requestInfo?.headers['x-mode'] === 'fast',
    extra.requestInfo?.headers.host?.length,
  );
});

server.registerTool('names_that_never_matched', { inputSchema }, async ({ n }, extra) =>
  say(extra.requestInfo?.headers['X-Admin'], extra.requestInfo?.headers[`x ${n}`]),
);

server.registerTool('alias', { inputSchema }, async (_args, extra) => {
  const headers = extra.requestInfo?.headers;
  if (!headers) return say('stdio');
  return say(headers['x-team'] ?? 'nobody', headers.accept);
});

server.registerTool('whole', { inputSchema }, async (_args, extra) => {
  const { cookie } = extra.requestInfo?.headers ?? {};
  const headers = extra.requestInfo?.headers;
  return say(cookie, JSON.stringify({ headers }), { ...extra.requestInfo?.headers });
});

server.registerTool('narrowed', { inputSchema }, async (_args, { requestInfo }) => {
  if (!requestInfo || typeof requestInfo.headers['x-team'] !== 'string') return say();
  const team: string = requestInfo.headers['x-team'];
  const { headers } = requestInfo;
  return say(team, requestInfo.headers['x-team'].trim(), headers.accept, { headers });
});
