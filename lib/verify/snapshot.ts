import { z } from 'zod';

const jsonObject = z.record(z.string(), z.unknown());

const httpWire = z.object({ reply: z.enum(['JSON', 'SSE']), session: z.boolean() });

/** What one era offers. Entries are kept as the server sent them, so comparing can improve without a new format. */
export const snapshotSchema = z.object({
  tools: z.array(z.looseObject({ name: z.string(), inputSchema: jsonObject })),
  prompts: z.array(
    z.looseObject({ name: z.string(), arguments: z.array(z.looseObject({ name: z.string() })).optional() }),
  ),
  resources: z.array(z.looseObject({ uri: z.string() })),
  resourceTemplates: z.array(z.looseObject({ uriTemplate: z.string() })),
  calls: z.array(z.object({ name: z.string(), arguments: jsonObject, result: jsonObject })),
  http: httpWire.optional(),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
export type HttpWire = z.infer<typeof httpWire>;
