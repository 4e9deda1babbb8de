import { unescape } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject } from './json';

/** They name the dialect or hold the targets of references, and say nothing about a value. */
const BOOKKEEPING = ['$schema', '$id', '$comment', '$defs', 'definitions'];
const ZOD_FORMATS = new Set(['email', 'uuid', 'date-time', 'date', 'time', 'duration', 'ipv4', 'ipv6']);

/**
 * Rewrites one level of a JSON Schema so that the dialects, and zod 3 and zod 4, spell the same meaning alike.
 * Subschemas are left as they are, which lets a caller walk a recursive schema.
 */
export function normalizeSchema(schema: unknown, root: unknown, enclosing: unknown[] = []): JsonObject {
  if (schema === false) return { not: {} };
  if (!isObject(schema) || enclosing.includes(schema)) return {};
  const normalize = (inner: unknown): JsonObject => normalizeSchema(inner, root, [...enclosing, schema]);

  const node = { ...schema };
  for (const keyword of BOOKKEEPING) delete node[keyword];
  dropImpliedLimits(node);
  respellKeywords(node);
  const inherited = { ...takeReference(node, root, normalize), ...takeUnion(node, normalize) };
  return { ...inherited, ...node };
}

function takeReference(node: JsonObject, root: unknown, normalize: (schema: unknown) => JsonObject): JsonObject {
  // Draft 7 ignores the siblings of `$ref`, so generators wrap it in `allOf` to add a description.
  if (Array.isArray(node.allOf) && node.allOf.length === 1) {
    const [only]: unknown[] = node.allOf;
    delete node.allOf;
    return normalize(only);
  }
  const target = typeof node.$ref === 'string' ? resolvePointer(node.$ref, root) : undefined;
  if (target === undefined) return {};
  delete node.$ref;
  return normalize(target);
}

function resolvePointer(reference: string, root: unknown): unknown {
  const [anchor, ...keys] = reference.split('/');
  if (anchor !== '#') return undefined;
  return keys
    .map(key => unescape(key).replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce((at, key) => (typeof at === 'object' && at !== null ? Reflect.get(at, key) : undefined), root);
}

/** What one generator writes out and the other leaves unsaid. */
function dropImpliedLimits(node: JsonObject): void {
  // zod 3 writes `false` for an object that strips unknown keys and zod 4 writes nothing; both accept them.
  if (typeof node.additionalProperties === 'boolean') delete node.additionalProperties;
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  // zod 4 adds the expression with which it checks a format.
  if (typeof node.format === 'string' && ZOD_FORMATS.has(node.format)) delete node.pattern;
  if (isDeepStrictEqual(node.propertyNames, { type: 'string' })) delete node.propertyNames;
}

function respellKeywords(node: JsonObject): void {
  if (Array.isArray(node.items)) {
    rename(node, 'items', 'prefixItems');
    rename(node, 'additionalItems', 'items');
  }
  if (Array.isArray(node.prefixItems)) {
    if (node.minItems === node.prefixItems.length) delete node.minItems;
    if (node.maxItems === node.prefixItems.length) delete node.maxItems;
    if (node.items === false) delete node.items;
  }
  // A discriminated union is `anyOf` from zod 3 and `oneOf` from zod 4.
  if (!('anyOf' in node)) rename(node, 'oneOf', 'anyOf');
  if ('const' in node) {
    node.enum = [node.const];
    delete node.const;
  }
  if (Array.isArray(node.enum)) setChoices(node, node.enum);
  else if (Array.isArray(node.type)) setTypes(node, node.type);
}

/** `anyOf` is also a way to write a nullable value, a list of types and a list of choices. */
function takeUnion(node: JsonObject, normalize: (schema: unknown) => JsonObject): JsonObject {
  if (!Array.isArray(node.anyOf)) return {};
  const all = node.anyOf.map(schema => ({ schema, normal: normalize(schema) }));
  delete node.anyOf;

  const nullable = all.some(({ normal }) => normal.type === 'null' || normal.nullable);
  const merged: JsonObject = nullable ? { nullable } : {};
  // `{ not: {} }` is how zod 3 writes `undefined`.
  const kept = all.filter(({ normal }) => normal.type !== 'null' && !isDeepStrictEqual(normal, { not: {} }));
  const branches = kept.map(({ normal }) => normal);
  const allAre = (keyword: string): boolean =>
    branches.every(
      branch => keyword in branch && Object.keys(branch).every(key => [keyword, 'type', 'nullable'].includes(key)),
    );

  if (branches.length <= 1) return { ...branches[0], ...merged };
  if (allAre('enum'))
    setChoices(
      merged,
      branches.flatMap(branch => branch.enum),
    );
  else if (allAre('type'))
    setTypes(
      merged,
      branches.flatMap(branch => branch.type),
    );
  else merged.anyOf = kept.map(({ schema }) => schema);
  return merged;
}

function setChoices(node: JsonObject, choices: unknown[]): void {
  const types = choices.map(choice => (choice === null ? 'null' : Array.isArray(choice) ? 'array' : typeof choice));
  setTypes(node, types);
  node.enum = asSet(choices.filter(choice => choice !== null));
}

function setTypes(node: JsonObject, types: unknown[]): void {
  const others = asSet(types.filter(type => type !== 'null'));
  if (others.length > 0 && types.includes('null')) node.nullable = true;
  node.type = others.length > 1 ? others : (others[0] ?? 'null');
}

function asSet(values: unknown[]): unknown[] {
  return [...new Set(values)].sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b), 'en'));
}

function rename(node: JsonObject, from: string, to: string): void {
  if (!(from in node)) return;
  node[to] = node[from];
  delete node[from];
}
