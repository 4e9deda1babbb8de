import { Client } from '@modelcontextprotocol/client';
import { ListToolsResultSchema, ResultSchema } from '@modelcontextprotocol/core';
import { isInputRequiredResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { elicitOnRetry } from './mcp-compat.js';

const Found = z.object({ hits: z.number() });

export async function ask(client: Client, method: string, signal: AbortSignal) {
  await client.callTool({ name: 'a' });
  await client.callTool({ name: 'b' }, { signal });
  await client.callTool(
    { name: 'c' },
    // the default
    { timeout: 5 },
  );
  await client.request({ method: 'tools/list' }, { signal });
  await client.request({ method: 'acme/search' }, Found);
  await client.request({ method: 'tools/list' }, ResultSchema);
  await client.request({ method }, ListToolsResultSchema);
}

export function serve(server: McpServer) {
  server.registerTool('confirm', {}, async ctx => {
    const params = { message: 'Sure?', requestedSchema: { type: 'object' as const, properties: {} } };
    const answer = ctx.mcpReq.envelope
      ? elicitOnRetry(ctx.mcpReq, params)
      : await ctx.mcpReq.send({ method: 'elicitation/create', params });
    if (isInputRequiredResult(answer)) return answer;
    const { action } = answer;
    return { content: [{ type: 'text', text: action }] };
  });
}
