// Where a 1.x client is stricter than v2's in its 2025 mode: it reads each output schema as draft-07, whatever the
// schema declares, and compiles them all as it lists the tools. A test holds this against the real one.
import { isDeepStrictEqual } from 'node:util';
import { addFormats, Ajv, AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import { isObject } from './json';
import type { Snapshot } from './snapshot';

export function v1Validator(): AjvJsonSchemaValidator {
  const ajv = new Ajv({ strict: false, validateFormats: true, validateSchema: false, allErrors: true, logger: false });
  addFormats(ajv);
  return new AjvJsonSchemaValidator(ajv);
}

/** What a 1.x client would object to, as far as the list shows it without a call. */
export function v1Objections({ tools }: Pick<Snapshot, 'tools'>): string[] {
  let validator: AjvJsonSchemaValidator | undefined;
  return tools.flatMap(({ name, outputSchema }) => {
    if (!isObject(outputSchema)) return [];
    try {
      (validator ??= v1Validator()).getValidator(outputSchema);
    } catch (error) {
      return `A 1.x client cannot list the tools, because of the output schema of ${name}: ${(error as Error).message}`;
    }
    return hasMisreadTuple(outputSchema)
      ? `A 1.x client refuses results of ${name}: it misreads the tuple (prefixItems) in its output schema.`
      : [];
  });
}

/** Draft-07 has no `prefixItems`, and applies `items`, which was meant for the rest, to every element. */
function hasMisreadTuple(schema: unknown): boolean {
  if (Array.isArray(schema)) return schema.some(hasMisreadTuple);
  if (!isObject(schema)) return false;
  const { prefixItems, items = true } = schema;
  const allowsAnything = items === true || isDeepStrictEqual(items, {});
  const isMisread =
    Array.isArray(prefixItems) && !allowsAnything && prefixItems.some(item => !isDeepStrictEqual(item, items));
  return isMisread || Object.values(schema).some(hasMisreadTuple);
}
