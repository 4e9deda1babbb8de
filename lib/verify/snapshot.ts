import { z } from 'zod';
import type { Redact } from './redact';

const jsonObject = z.record(z.string(), z.unknown());

const httpWire = z.object({ reply: z.enum(['JSON', 'SSE', 'HTTP+SSE']), session: z.boolean() });

const call = z.object({
  method: z.enum(['tools/call', 'prompts/get', 'resources/read', 'completion/complete']).default('tools/call'),
  /** Of the tool or prompt, or else a URI. */
  name: z.string(),
  arguments: jsonObject,
  /** verify chose it, so a refusal is only something to compare. */
  unasked: z.boolean().optional(),
  /** Empty if the call was refused. */
  result: jsonObject,
  /** With neither `code` nor `status`, it is a tool's error result or the client's own objection. */
  refusal: z.object({ message: z.string(), code: z.number().optional(), status: z.number().optional() }).optional(),
  /** What the server asked of the user or the model meanwhile. */
  questions: z.array(z.string()).optional(),
});

/** What a client without the given credentials gets. */
const anonymous = z.union([z.object({ tools: z.array(z.string()) }), z.object({ refusal: z.string() })]);

/**
 * What one era offers. Entries are kept as the server sent them, so comparing can improve without a new format.
 * An optional field is missing from older baselines, and is then not compared.
 */
export const snapshotSchema = z.object({
  tools: z.array(z.looseObject({ name: z.string(), inputSchema: jsonObject })),
  prompts: z.array(
    z.looseObject({ name: z.string(), arguments: z.array(z.looseObject({ name: z.string() })).optional() }),
  ),
  resources: z.array(z.looseObject({ uri: z.string() })),
  resourceTemplates: z.array(z.looseObject({ uriTemplate: z.string() })),
  calls: z.array(call),
  instructions: z.string().optional(),
  capabilities: jsonObject.optional(),
  http: httpWire.optional(),
  anonymous: anonymous.optional(),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
export type HttpWire = z.infer<typeof httpWire>;
export type Call = z.infer<typeof call>;
export type Request = Pick<Call, 'method' | 'name' | 'arguments' | 'unasked'>;
export type Anonymous = z.infer<typeof anonymous>;

/** Spares the file's own field names and values, which a header such as `X-Scope: read` would garble. */
export function redactSnapshot(snapshot: Snapshot, redact: Redact): Snapshot {
  const { tools, prompts, resources, resourceTemplates, instructions, capabilities, calls } = snapshot;
  return {
    ...snapshot,
    tools: redact(tools),
    prompts: redact(prompts),
    resources: redact(resources),
    resourceTemplates: redact(resourceTemplates),
    instructions: redact(instructions),
    capabilities: redact(capabilities),
    calls: calls.map(call => ({
      ...call,
      name: redact(call.name),
      arguments: redact(call.arguments),
      result: redact(call.result),
      refusal: call.refusal && { ...call.refusal, message: redact(call.refusal.message) },
      questions: redact(call.questions),
    })),
  };
}
