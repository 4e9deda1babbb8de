import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('url', { inputSchema }, async (_args, ctx) => {
  const url = ctx.http?.req && new URL(ctx.http.req.url);
  const tenant = (ctx.http?.req && new URL(ctx.http.req.url).searchParams.get('tenant')) ?? 'public';
  if (ctx.http?.req?.url) console.error(`called at ${ctx.http.req.url}`, new URL(ctx.http.req.url).host);
  return say(
    url?.port,
    tenant,
    ctx.http?.req && new URL(ctx.http.req.url).pathname,
    ctx.http?.req?.url,
    new URL(ctx.http!.req!.url).hash,
  );
});
