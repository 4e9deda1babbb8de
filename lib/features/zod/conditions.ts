// What has to hold of a call on the allow-list for it to mean the same in zod 4.
import { words } from '../../collections';
import { Unknown } from '../../flow/unknown';
import type { Analysis } from '../../mcp/analysis';
import { callOf, isCall, keyOf, memberOn, unwrap, userOf, type Call, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import * as schema from './composition';
import { constantOf, constantsOf, defaultsOf } from './constants';
import { optionsOf, passesUnchanged } from './defaults';
import * as known from './known-uses';
import { differenceInInput } from './parsed-input';
import { sourceOf } from './sources';
import { fieldsOfObject, stepsOf } from './steps';
import type { Use } from './uses';

const MAKES_OPTIONAL = words('optional nullish default');
const TAKES_ITEMS = words('array record catchall map set');
const LIMITS_BELOW = words('min gt gte positive nonnegative');
const LIMITS_ABOVE = words('max lt lte negative nonpositive');

/** How the call may differ. It completes a sentence that starts with the name. */
export const unmetCondition = (analysis: Analysis, use: Use, call: Call): string | undefined =>
  inListing(analysis, use, call) ?? inParsing(analysis, use, call);

function inListing(analysis: Analysis, { kind, name, receiver }: Use, call: Call): string | undefined {
  if (!schema.isListed(analysis, call)) return undefined;
  if (kind === 'function' && known.WITHOUT_JSON_SCHEMA.has(name))
    return 'has no JSON Schema in zod 4, which fails tools/list';
  if (name === 'readonly' && schema.isListedAsInput(analysis, call))
    return 'lists an input as readOnly in zod 4, which tells clients not to send it';
  if (schema.isListedAsOutput(analysis, call)) {
    if (name === 'transform') return 'in an output schema fails tools/list in zod 4';
    if (name === 'default') return 'in an output schema makes its key required in zod 4';
    if (name === 'record') return 'in an output schema refuses process.env and instances of classes in zod 4';
  }
  const inner = kind === 'function' ? call.arguments[0] : receiver;
  if (name === 'default' && schema.holdsTransform(analysis, inner)) return 'is not listed after a transform in zod 4';
  const checksAgain = name === 'pipe' || name === 'refine' || name === 'superRefine';
  if ((checksAgain && schema.hasDefault(analysis, inner)) || (name === 'pipe' && schema.isOptional(analysis, inner)))
    return 'may refuse a missing key that zod 4 lists as optional';
  const losesDescription =
    known.DROPS_DESCRIPTION.has(name) &&
    schema.hasDescription(analysis, inner) &&
    !callsAfter(call).some(next => next.name === 'describe');
  return losesDescription ? 'does not keep the description before it in zod 4' : undefined;
}

function inParsing(analysis: Analysis, { kind, name, receiver }: Use, call: Call): string | undefined {
  const [first, second] = call.arguments;
  const inner = kind === 'function' ? first : receiver;
  const unless = (isSame: boolean, how: string): string | undefined => (isSame ? undefined : how);
  if (kind === 'function' && known.TAKES_UNDEFINED.has(name) && mayBeRequiredKey(analysis, call))
    return 'makes its key required in zod 4';
  if (known.PARSES.has(name)) return first && differenceInInput(analysis, receiver, first);
  switch (name) {
    case 'optional':
    case 'nullish':
      return unless(!schema.hasDefault(analysis, inner), 'after a default still yields the default in zod 4');
    case 'default':
      if (first && defaultsOf(analysis, first)?.includes(undefined)) return 'may be undefined, which zod 4 cannot list';
      return unless(passesUnchanged(analysis, inner, first), 'is returned unparsed in zod 4');
    case 'int':
      return unless(isBounded(analysis, call), 'without a minimum and a maximum refuses integers past 2^53 in zod 4');
    case 'coerce.number':
      return unless(refusesInfinity(analysis, call), 'without a maximum refuses "Infinity" in zod 4');
    case 'partial':
    case 'pick':
    case 'omit':
      if (name === 'partial' && schema.holdsDefault(analysis, inner))
        return 'fills in the defaults of missing keys in zod 4';
      return unless(!first || namesOwnKeys(analysis, inner, first), 'throws in zod 4 if the object lacks such a key');
    case 'extract':
    case 'exclude':
      return unless(namesOwnOptions(analysis, inner, first), 'throws in zod 4 if the enum lacks such a value');
    case 'strict':
    case 'strip':
    case 'passthrough':
      return unless(!schema.hasCatchall(analysis, inner), 'undoes the catchall before it in zod 4');
    case 'record':
      return unless(!second || stepsOf(analysis, first)?.[0]?.name === 'string', 'takes other keys in zod 4');
    case 'discriminatedUnion':
      return unless(hasPlainTags(analysis, first, second), 'reads a discriminator with a default differently in zod 4');
    case 'nonempty':
      return unless(!schema.isArray(analysis, inner), 'no longer gives an array the type of a tuple in zod 4');
    case 'literal':
      return unless(isJsonPrimitive(analysis, first), 'of this value may have no JSON Schema in zod 4');
    case 'refine':
    case 'superRefine':
    case 'transform':
      if (mayReadContextPath(analysis, name, first)) return 'gets no path in its context in zod 4';
      return name !== 'transform' && schema.isOptional(analysis, inner) && refusesUndefined(analysis, first)
        ? 'is skipped for a missing key in zod 4'
        : undefined;
    default:
      return undefined;
  }
}

/** The methods that are called on a schema where it is made. */
function callsAfter(call: Node): { name: string; call: Call }[] {
  const member = memberOn(call);
  const next = member && callOf(member);
  return next ? [{ name: keyOf(member) ?? '', call: next }, ...callsAfter(next)] : [];
}

/** The checks on a number, before and after this call, whose bound is a safe integer or lies between two. */
function checksAround(analysis: Analysis, call: Call): string[] {
  const after = callsAfter(call);
  const end = after.findIndex(({ name }) => name === 'array');
  return [...(stepsOf(analysis, call) ?? []), ...(end === -1 ? after : after.slice(0, end))].flatMap(step => {
    const isBound = /^(min|max|[gl]te?)$/.test(step.name);
    const bound = isBound ? constantOf(analysis, step.call?.arguments[0]) : 0;
    return typeof bound === 'number' && Math.abs(bound) <= Number.MAX_SAFE_INTEGER ? [step.name] : [];
  });
}

function isBounded(analysis: Analysis, call: Call): boolean {
  const checks = checksAround(analysis, call);
  return [LIMITS_BELOW, LIMITS_ABOVE].every(limits => checks.some(name => limits.has(name)));
}

const refusesInfinity = (analysis: Analysis, call: Call): boolean =>
  isBounded(analysis, call) || checksAround(analysis, call).some(name => name === 'int' || name === 'finite');

function mayBeRequiredKey({ flow }: Analysis, call: Call): boolean {
  const after = callsAfter(call);
  if (after.some(({ name }) => MAKES_OPTIONAL.has(name) || name === 'array')) return false;
  const user = userOf(after.at(-1)?.call ?? call);
  const taker = isCall(user) ? (flow.importOf(user.callee)?.name ?? keyOf(unwrap(user.callee)) ?? '') : '';
  return !TAKES_ITEMS.has(taker) && !MAKES_OPTIONAL.has(taker);
}

function namesOwnKeys(analysis: Analysis, object: Node | undefined, mask: Node): boolean {
  const [fields, keys] = [fieldsOfObject(analysis, object), constantOf(analysis, mask)];
  return keys instanceof Map && [...keys.keys()].every(key => fields?.has(key));
}

function namesOwnOptions(analysis: Analysis, options: Node | undefined, chosen: Node | undefined): boolean {
  const [made, ...later] = stepsOf(analysis, options) ?? [];
  const own = later.every(({ name }) => name === 'describe') ? optionsOf(analysis, made?.call?.arguments[0]) : [];
  return optionsOf(analysis, chosen).every(option => typeof option === 'string' && own.includes(option));
}

function hasPlainTags(analysis: Analysis, key: Node | undefined, options: Node | undefined): boolean {
  if (!schema.holdsDefault(analysis, options && userOf(options))) return true;
  const [name, list] = [constantOf(analysis, key), options && sourceOf(analysis, options)];
  if (typeof name !== 'string' || list?.type !== 'ArrayExpression') return false;
  return list.elements.every(option => {
    const tag = fieldsOfObject(analysis, option ?? undefined)?.get(name);
    return tag !== undefined && !schema.hasDefault(analysis, tag);
  });
}

const isJsonPrimitive = (analysis: Analysis, node: Node | undefined): boolean =>
  constantsOf(analysis, node)?.every(
    value => value === null || Number.isFinite(value) || /^(string|boolean|symbol)$/.test(typeof value),
  ) ??
  (node !== undefined && analysis.flow.isOnly(node, ({ kind }) => kind === 'text'));

function mayReadContextPath({ flow }: Analysis, method: string, callback: Node | undefined): boolean {
  // A check from out of sight was written for the context of zod 3.
  if (method === 'superRefine' && callback && flow.allFunctionsOf(callback) instanceof Unknown) return true;
  return flow.functionsOf(callback).some(({ params: [, context] }) => {
    const reads = bindingOf(context)?.references.flatMap(reference => memberOn(reference) ?? []) ?? [];
    return (context?.type === 'ObjectPattern' ? context.properties : reads).some(node => keyOf(node) === 'path');
  });
}

/** False for the usual `value => !value || …` and `value => value === undefined || …`. */
function refusesUndefined({ flow }: Analysis, check: Node | undefined): boolean {
  const [fn, ...others] = flow.functionsOf(check);
  const name = fn?.params[0]?.type === 'Identifier' ? fn.params[0].name : undefined;
  if (!fn || !name || others.length > 0) return true;
  const body = textOf(fn.body);
  return ![`!${name} ||`, `${name} === undefined ||`, `${name} == null ||`].some(start => body.startsWith(start));
}
