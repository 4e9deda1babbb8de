import type { StandardSchemaV1, StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { object, toJSONSchema, type core } from 'zod/v4-mini';

type Zod4Source = core.$ZodType | core.$ZodShape;

export type Zod4<Source> = StandardSchemaWithJSON<
  unknown,
  Source extends core.$ZodShape ? core.output<ReturnType<typeof object<Source>>> : core.output<Source>
>;

interface Zod4Adapter {
  <Source extends Zod4Source>(source: Source): Zod4<Source>;
  <Source extends Zod4Source>(source: Source | undefined): Zod4<Source> | undefined;
}

/**
 * Lists a zod 4 schema or shape as SDK 1.x did, in draft 7 of JSON Schema. Clients on 1.x refuse every result whose
 * schema has a tuple in a later draft, and zod/mini cannot list itself. Anything else is returned.
 */
export const zod4 = adaptIfZod4 as Zod4Adapter;

function adaptIfZod4(source: Zod4Source | undefined): unknown {
  if (!source || ('~standard' in source && !('_zod' in source))) return source;
  const schema = ('_zod' in source ? source : object(source)) as core.$ZodType & { shape?: unknown };
  const { validate } = schema['~standard'] as StandardSchemaV1.Props;
  const jsonSchema = {
    input: () => toJSONSchema(schema, { target: 'draft-7', io: 'input' }),
    output: () => toJSONSchema(schema, { target: 'draft-7', io: 'output' }),
  };
  // The SDK looks for `completable` prompt arguments in `shape`.
  return { shape: schema.shape, '~standard': { version: 1, vendor: 'zod', validate, jsonSchema } };
}
