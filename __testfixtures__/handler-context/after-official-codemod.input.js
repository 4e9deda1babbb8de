import { McpServer } from '@modelcontextprotocol/server';

const server = new McpServer({ name: 'demo', version: '1.0.0' });

const agentOf = extra => extra?.requestInfo?.headers?.['user-agent'];
const pick = (headers, name) => headers?.[name];

server.registerTool('left_behind', {}, async ctx => [
  agentOf(ctx),
  ctx.http?.req?.headers['x-team'],
  ctx.http?.req?.url?.pathname,
  pick(ctx.http?.req?.headers, 'accept'),
  Object.keys(ctx.http?.req?.headers ?? {}),
]);

server.registerTool('already_right', {}, async ctx => [
  ctx.http?.req?.headers.get('x-team'),
  ctx.http?.req?.url.startsWith('https:'),
  await fetch('http://localhost/', { headers: ctx.http?.req?.headers }),
]);
