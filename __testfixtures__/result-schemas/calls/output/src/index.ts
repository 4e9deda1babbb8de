import { Client } from '@modelcontextprotocol/client';
import { McpServer } from '@modelcontextprotocol/server';
import { ListToolsResultSchema, ResultSchema } from '@modelcontextprotocol/core';
import { z } from 'zod';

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
    // TODO(mcp-v2/client-request): elicitation/create sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    const { action } = await ctx.mcpReq.send({ method: 'elicitation/create', params });
    return { content: [{ type: 'text', text: action }] };
  });
}
