import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { CallToolResultSchema, CompatibilityCallToolResultSchema, ResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';

const about = { name: 'charts', version: '1.0.0' };
const AnyResult = z.object({ content: z.array(z.looseObject({ type: z.string() })) });
const Timed = CallToolResultSchema.extend({ took: z.number() });

const client = new Client(about);

export async function draw(params: { name: string }, signal: AbortSignal) {
  await client.callTool({ name: 'old' }, CompatibilityCallToolResultSchema);
  await client.callTool({ name: 'raw' }, ResultSchema);
  await client.callTool({ name: 'timed' }, Timed);
  return client.callTool(params, AnyResult, { signal });
}

export const relay = (name: string, schema?: typeof CallToolResultSchema) => client.callTool({ name }, schema, { timeout: 5 });

const checking = new Client(about);

export async function drawChecked() {
  await checking.listTools();
  return checking.callTool({ name: 'chart' }, AnyResult);
}
