import { compareFields, type Difference } from './difference';
import { isObject, type JsonObject } from './json';
import { normalizeSchema } from './normalize-schema';

/** Keywords that hold one subschema, and how each extends a field's path. */
const SINGLE = { items: '[]', additionalProperties: '.*', propertyNames: ' (keys)' };
const LISTS = ['prefixItems', 'anyOf', 'allOf'];

/** Compares two JSON Schemas field by field. `subjectAt` names the field at a path; the path of the whole is empty. */
export function compareSchemas(
  oldRoot: unknown,
  newRoot: unknown,
  subjectAt: (path: string) => string,
  role: 'input' | 'output' = 'input',
): Difference[] {
  const differences: Difference[] = [];
  const visited = new Map<unknown, Set<unknown>>();

  function compare(oldSchema: unknown, newSchema: unknown, path: string): void {
    // Each pair of objects once: references can form cycles.
    if (isObject(oldSchema) || isObject(newSchema)) {
      const partners = visited.get(oldSchema) ?? new Set();
      if (partners.has(newSchema)) return;
      visited.set(oldSchema, partners.add(newSchema));
    } else if (oldSchema === newSchema) return;

    const before = normalizeSchema(oldSchema, oldRoot);
    const after = normalizeSchema(newSchema, newRoot);
    const lists = LISTS.filter(keyword => listOf(before[keyword]).length === listOf(after[keyword]).length);
    const walked = ['properties', 'required', ...Object.keys(SINGLE), ...lists];
    differences.push(...compareFields(subjectAt(path), before, after, walked));

    compareProperties(before, after, path);
    for (const [keyword, suffix] of Object.entries(SINGLE)) compare(before[keyword], after[keyword], path + suffix);
    for (const keyword of lists) {
      listOf(before[keyword]).forEach((schema, index) => {
        const suffix = keyword === 'prefixItems' ? `[${index}]` : `(${keyword} ${index + 1})`;
        compare(schema, listOf(after[keyword])[index], path + suffix);
      });
    }
  }

  function compareProperties(before: JsonObject, after: JsonObject, parent: string): void {
    const oldFields = fieldsOf(before);
    const newFields = fieldsOf(after);
    for (const name of new Set([...oldFields.keys(), ...newFields.keys()])) {
      const path = parent ? `${parent}.${name}` : name;
      const report = (change: string): unknown => differences.push({ subject: subjectAt(path), change });
      const required = listOf(after.required).includes(name);

      if (!newFields.has(name)) report('removed');
      else if (!oldFields.has(name)) report(required ? 'added, required' : 'added, optional');
      else {
        // zod 4 says that a result always has a field with a default.
        const isFilledIn = role === 'output' && required && 'default' in normalizeSchema(newFields.get(name), newRoot);
        if (required !== listOf(before.required).includes(name) && !isFilledIn)
          report(required ? 'now required' : 'now optional');
        compare(oldFields.get(name), newFields.get(name), path);
      }
    }
  }

  compare(oldRoot, newRoot, '');
  return differences;
}

/** A name may be required without being described. */
function fieldsOf({ properties, required }: JsonObject): Map<string, unknown> {
  const fields = new Map(Object.entries(isObject(properties) ? properties : {}));
  for (const name of listOf(required).map(String)) if (!fields.has(name)) fields.set(name, true);
  return fields;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
