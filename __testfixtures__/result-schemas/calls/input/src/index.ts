import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolResultSchema, ElicitResultSchema, ListToolsResultSchema, ResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';

const Found = z.object({ hits: z.number() });

export async function ask(client: Client, method: string, signal: AbortSignal) {
  await client.callTool({ name: 'a' }, CallToolResultSchema);
  await client.callTool({ name: 'b' }, undefined, { signal });
  await client.callTool(
    { name: 'c' },
    CallToolResultSchema, // the default
    { timeout: 5 },
  );
  await client.request({ method: 'tools/list' }, ListToolsResultSchema, { signal });
  await client.request({ method: 'acme/search' }, Found);
  await client.request({ method: 'tools/list' }, ResultSchema);
  await client.request({ method }, ListToolsResultSchema);
}

export function serve(server: McpServer) {
  server.registerTool('confirm', {}, async extra => {
    const params = { message: 'Sure?', requestedSchema: { type: 'object' as const, properties: {} } };
    const { action } = await extra.sendRequest({ method: 'elicitation/create', params }, ElicitResultSchema);
    return { content: [{ type: 'text', text: action }] };
  });
}
