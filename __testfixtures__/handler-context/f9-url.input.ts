import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('url', { inputSchema }, async (_args, extra) => {
  const url = extra.requestInfo?.url;
  const tenant = extra.requestInfo?.url?.searchParams.get('tenant') ?? 'public';
  if (extra.requestInfo?.url) console.error(`called at ${extra.requestInfo.url}`, extra.requestInfo.url.host);
  return say(
    url?.port,
    tenant,
    extra.requestInfo?.url?.pathname,
    extra.requestInfo?.url?.href,
    extra.requestInfo!.url!.hash,
  );
});
