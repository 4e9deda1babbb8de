import { Client } from '@modelcontextprotocol/client';
import { CallToolResultSchema, ResultSchema } from '@modelcontextprotocol/core';
import { z } from 'zod';

const about = { name: 'charts', version: '1.0.0' };
const AnyResult = z.object({ content: z.array(z.looseObject({ type: z.string() })) });
const Timed = CallToolResultSchema.extend({ took: z.number() });

const client = new Client(about);

export async function draw(params: { name: string }, signal: AbortSignal) {
  await client.callTool({ name: 'old' });
  await client.request({ method: 'tools/call', params: { name: 'raw' } }, ResultSchema);
  await client.request({ method: 'tools/call', params: { name: 'timed' } }, Timed);
  return client.request({ method: 'tools/call', params }, AnyResult, { signal });
}

export const relay = (name: string, schema?: typeof CallToolResultSchema) => client.request({ method: 'tools/call', params: { name } }, schema ?? CallToolResultSchema, { timeout: 5 });

const checking = new Client(about, { logger: { warn: console.warn } });

export async function drawChecked() {
  await checking.listTools();
  // TODO(mcp-v2/stricter-client): v2 checks the result against the protocol's schema before yours sees it.
  // If servers send results that the protocol does not allow, call client.request({ method: 'tools/call', params }, schema). Then delete this TODO.
  return checking.callTool({ name: 'chart' }).then(result => AnyResult.parse(result));
}
