// zod 3 runs a default through the schema before it, and zod 4 returns it as it is.
import { words } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import type { Node } from '../../source/ast';
import { hasDefault } from './composition';
import { ANY_TEXT, constantOf, defaultsOf, type Constant } from './constants';
import { enumMembersOf, sourceOf } from './sources';
import { fieldsOfObject, stepsOf } from './steps';
import type { Use } from './uses';

const CHECKS_NOTHING = words('describe brand optional nullable nullish strict strip passthrough');

/** Each takes a number, or the length of a string or array, and the argument of the check. */
const MEASURES = new Map<string, (size: number, bound: number) => boolean>([
  ['min', (size, bound) => size >= bound],
  ['gte', (size, bound) => size >= bound],
  ['gt', (size, bound) => size > bound],
  ['max', (size, bound) => size <= bound],
  ['lte', (size, bound) => size <= bound],
  ['lt', (size, bound) => size < bound],
  ['length', (size, bound) => size === bound],
  ['nonempty', size => size > 0],
  ['positive', size => size > 0],
  ['negative', size => size < 0],
  ['nonnegative', size => size >= 0],
  ['nonpositive', size => size <= 0],
  ['int', Number.isInteger],
  ['finite', Number.isFinite],
]);

/** Whether the schema is sure to accept each value that the default may have, and to give it back unchanged. */
export function passesUnchanged(analysis: Analysis, schema: Node | undefined, fallback: Node | undefined): boolean {
  const values = fallback && defaultsOf(analysis, fallback);
  return values?.every(value => isFlat(value) && admits(analysis, stepsOf(analysis, schema), value)) ?? false;
}

const isHolder = (value: Constant): boolean => typeof value === 'object' && value !== null;

/** zod 4 copies only the top of a default, so calls would share what is below. */
function isFlat(value: Constant): boolean {
  return !(Array.isArray(value) || value instanceof Map) || ![...value.values()].some(isHolder);
}

function admits(analysis: Analysis, steps: Use[] | undefined, value: Constant): boolean {
  const [last, before] = [steps?.at(-1), steps?.slice(0, -1)];
  if (!last || value === undefined) return false;
  if (last.kind === 'function') return isOfType(analysis, last, value);
  const { name, call } = last;
  if (value === null && (name === 'nullable' || name === 'nullish')) return true;
  if (name === 'array') return Array.isArray(value) && value.every(item => admits(analysis, before, item));
  if (name === 'or') return admits(analysis, before, value);
  return (
    (CHECKS_NOTHING.has(name) || passes(analysis, name, call?.arguments[0], value)) && admits(analysis, before, value)
  );
}

function passes(analysis: Analysis, check: string, argument: Node | undefined, value: Constant): boolean {
  const measure = MEASURES.get(check);
  if (measure) {
    const size = typeof value === 'string' || Array.isArray(value) ? value.length : value;
    const bound = constantOf(analysis, argument);
    return typeof size === 'number' && measure(size, typeof bound === 'number' ? bound : NaN);
  }
  if (typeof value !== 'string') return false;
  return (check === 'trim' || check === 'toLowerCase' || check === 'toUpperCase') && value[check]() === value;
}

function isOfType(analysis: Analysis, { name, call }: Use, value: Constant): boolean {
  const [first] = call?.arguments ?? [];
  const isAdmittedBy = (schema: Node | null | undefined, item = value): boolean =>
    admits(analysis, stepsOf(analysis, schema ?? undefined), item);
  switch (name.replace('coerce.', '')) {
    case 'any':
    case 'unknown':
      return true;
    case 'string':
      return typeof value === 'string' || value === ANY_TEXT;
    case 'number':
      return Number.isFinite(value);
    case 'boolean':
      return typeof value === 'boolean';
    case 'null':
      return value === null;
    case 'literal':
    case 'enum':
    case 'nativeEnum':
      return value !== ANY_TEXT && optionsOf(analysis, first).includes(value);
    case 'optional':
    case 'nullable':
      return isAdmittedBy(first) || (name === 'nullable' && value === null);
    case 'array':
      return Array.isArray(value) && value.every(item => isAdmittedBy(first, item));
    case 'record':
      return value instanceof Map && value.size === 0;
    case 'union': {
      // The first option that takes a value decides what becomes of it.
      const list = first && sourceOf(analysis, first);
      const options = list?.type === 'ArrayExpression' ? list.elements : [];
      const decisive = options.find(option => !isLiteral(analysis, option) || isAdmittedBy(option));
      return isAdmittedBy(decisive);
    }
    case 'object':
    case 'strictObject': {
      const fields = fieldsOfObject(analysis, call);
      if (!fields || !(value instanceof Map) || [...value.keys()].some(key => !fields.has(key))) return false;
      return [...fields].every(([key, field]) =>
        value.has(key) ? isAdmittedBy(field, value.get(key)) : staysMissing(analysis, field),
      );
    }
    default:
      return false;
  }
}

const isLiteral = (analysis: Analysis, schema: Node | null): boolean =>
  stepsOf(analysis, schema ?? undefined)?.every(({ name }) => name === 'literal' || name === 'describe') ?? false;

function staysMissing(analysis: Analysis, field: Node): boolean {
  const last = stepsOf(analysis, field)?.findLast(({ name }) => name !== 'describe');
  return (last?.name === 'optional' || last?.name === 'nullish') && !hasDefault(analysis, field);
}

/** The known values of the argument of `z.literal`, `z.enum` or `z.nativeEnum`. */
export function optionsOf(analysis: Analysis, node: Node | undefined): Constant[] {
  const members = node && enumMembersOf(analysis, node);
  if (members) return members.map(({ initializer }) => constantOf(analysis, initializer));
  const constant = constantOf(analysis, node);
  return Array.isArray(constant) || constant instanceof Map ? [...constant.values()] : [constant];
}
