import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

const TEAM = 'x-team';

server.registerTool('look_ups', { inputSchema }, async (_args, ctx) => {
  const team = ctx.http?.req?.headers.get(TEAM) ?? undefined;
  const token = ctx.http?.req?.headers.get('authorization') || (ctx.http?.req?.headers.get('Authorization') ?? undefined);
  const agent = (ctx.http?.req?.headers.get('user-agent') ?? undefined) as string | undefined;
  const isMissing = (ctx.http?.req?.headers.get('x-key') ?? undefined) === undefined;
  return say(
    team,
    token,
    agent,
    isMissing,
    ctx.http?.req?.headers.get('x-mode') === 'fast',
    ctx.http?.req?.headers.get('host')?.length,
  );
});

server.registerTool('names_that_never_matched', { inputSchema }, async ({ n }, ctx) =>
  say(
    ctx.http?.req && Object.fromEntries(ctx.http.req.headers)['X-Admin'],
    ctx.http?.req && Object.fromEntries(ctx.http.req.headers)[`x ${n}`],
  ),
);

server.registerTool('alias', { inputSchema }, async (_args, ctx) => {
  const headers = ctx.http?.req?.headers;
  if (!headers) return say('stdio');
  return say(headers.get('x-team') ?? 'nobody', headers.get('accept') ?? undefined);
});

server.registerTool('whole', { inputSchema }, async (_args, ctx) => {
  const { cookie } = Object.fromEntries(ctx.http?.req?.headers ?? []);
  const headers = ctx.http?.req && Object.fromEntries(ctx.http.req.headers);
  return say(cookie, JSON.stringify({ headers }), {
    ...(ctx.http?.req && Object.fromEntries(ctx.http.req.headers)),
  });
});

server.registerTool('narrowed', { inputSchema }, async (_args, { http: { req: requestInfo } = {} }) => {
  if (!requestInfo || typeof requestInfo.headers.get('x-team') !== 'string') return say();
  const team: string = (requestInfo.headers.get('x-team') ?? undefined) as string;
  const { headers } = requestInfo;
  return say(team, (requestInfo.headers.get('x-team') as string).trim(), headers.get('accept') ?? undefined, {
    headers: Object.fromEntries(headers),
  });
});
