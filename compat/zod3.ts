import type { StandardSchemaV1, StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { zodToJsonSchema } from 'zod-to-json-schema';
import { z, type ZodRawShape, type ZodTypeAny } from 'zod/v3';

type Zod3Source = ZodTypeAny | ZodRawShape;
type Zod3Output<Source> = Source extends ZodTypeAny
  ? Source['_output']
  : { -readonly [Key in keyof Source]: Zod3Output<Source[Key]> };
type Zod3Adapter<Source> = StandardSchemaWithJSON<unknown, Zod3Output<Source>>;

/** Lets the v2 SDK take a zod 3 shape or schema, which then validates and is listed as it was under 1.x. */
export function zod3<Source extends Zod3Source>(source: Source): Zod3Adapter<Source>;
export function zod3<Source extends Zod3Source>(source: Source | undefined): Zod3Adapter<Source> | undefined;
export function zod3(source: Zod3Source | undefined): (StandardSchemaWithJSON & { shape?: unknown }) | undefined {
  if (!source) return undefined;
  const schema: ZodTypeAny = isZod3Schema(source) ? source : z.object(source);
  const shape = 'shape' in schema ? schema.shape : undefined;

  async function validate(value: unknown): Promise<StandardSchemaV1.Result<unknown>> {
    const result = await schema.safeParseAsync(value);
    return result.success ? { value: result.data } : { issues: result.error.issues };
  }

  function list(pipeStrategy: 'input' | 'output'): Record<string, unknown> {
    // 1.x listed no fields for a refinement or a union, and did not forbid extra arguments for an empty shape.
    if (!shape) return { type: 'object', properties: {} };
    const listed: Record<string, unknown> = zodToJsonSchema(schema, { strictUnions: true, pipeStrategy });
    if (pipeStrategy === 'input' && Object.keys(source ?? {}).length === 0) delete listed['additionalProperties'];
    return listed;
  }

  const jsonSchema = { input: () => list('input'), output: () => list('output') };
  // The SDK looks for `completable` prompt arguments in `shape`.
  return { shape, '~standard': { version: 1, vendor: 'zod', validate, jsonSchema } };
}

function isZod3Schema(source: Zod3Source): source is ZodTypeAny {
  return '_def' in source;
}
