import type { StandardSchemaV1, StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { zodToJsonSchema } from 'zod-to-json-schema';
import { z, type ZodRawShape, type ZodTypeAny } from 'zod/v3';

type SchemaOrShape = StandardSchemaV1 | Record<string, StandardSchemaV1>;

type Parsed<Source> = Source extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Source>
  : { -readonly [Key in keyof Source]: Parsed<Source[Key]> };

export type Zod3<Source> = StandardSchemaWithJSON<unknown, Parsed<Source>>;

interface Zod3Adapter {
  <Source extends SchemaOrShape>(source: Source): Zod3<Source>;
  <Source extends SchemaOrShape>(source: Source | undefined): Zod3<Source> | undefined;
}

/** Lets the v2 SDK take a zod 3 schema or shape, which keeps its meaning and its listing. Anything else is returned. */
export const zod3 = adaptIfZod3 as Zod3Adapter;

function adaptIfZod3(source: unknown): unknown {
  if (isZod3Schema(source)) return adaptZod3(source, false);
  return isZod3Shape(source) ? adaptZod3(z.object(source), Object.keys(source).length === 0) : source;
}

function isZod3Schema(value: unknown): value is ZodTypeAny {
  // One that is adapted already only inherits `_def`.
  return typeof value === 'object' && value !== null && Object.keys(value).includes('_def') && !('_zod' in value);
}

function isZod3Shape(value: unknown): value is ZodRawShape {
  if (typeof value !== 'object' || value === null || '~standard' in value) return false;
  return Object.values(value).every(isZod3Schema);
}

function adaptZod3(schema: ZodTypeAny, isEmptyShape: boolean): StandardSchemaWithJSON {
  const { shape } = schema as { shape?: unknown };

  async function validate(value: unknown): Promise<StandardSchemaV1.Result<unknown>> {
    const result = await schema.safeParseAsync(value);
    return result.success ? { value: result.data } : { issues: result.error.issues };
  }

  function list(pipeStrategy: 'input' | 'output'): Record<string, unknown> {
    // SDK 1.x listed no fields for a refinement or a union, and did not forbid extra arguments for an empty shape.
    if (!shape) return { type: 'object', properties: {} };
    const listed: Record<string, unknown> = zodToJsonSchema(schema as never, { strictUnions: true, pipeStrategy });
    if (isEmptyShape && pipeStrategy === 'input') Reflect.deleteProperty(listed, 'additionalProperties');
    return listed;
  }

  const jsonSchema = { input: () => list('input'), output: () => list('output') };
  const standard: StandardSchemaWithJSON = { '~standard': { version: 1, vendor: 'zod', validate, jsonSchema } };
  // Whoever is given the registered schema, the SDK included, still finds `shape` and `safeParse` on it.
  return Object.assign(Object.create(schema) as object, standard);
}
