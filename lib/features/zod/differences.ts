// The uses of zod 3 that are not known to mean the same in zod 4.
import { words } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { callOf, isCall, keyOf, memberOn, parentOf, unwrap, userOf, type Call, type Node } from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { oneLine } from '../../source/print';
import { textOf } from '../../source/source-file';
import { paramDifferences } from './params';
import { zod3Uses, type Use } from './uses';
import * as schema from './composition';
import * as known from './known-uses';

export interface Difference {
  node: Node;
  /** A sentence without its full stop. */
  reason: string;
  /** What `--zod upgrade` does about it. With `none`, only wording changes or the compiler will tell. */
  remedy: 'mark' | 'none' | 'record-key' | 'error-params' | 'issues' | 'to-json-schema';
}

const ERROR_WORDING = words('issues message path format flatten toString');
const ERROR_SAME = words('name stack cause');
const MAKES_OPTIONAL = words('optional nullish default');
const TAKES_ITEMS = words('array record catchall map set');

export const differences = fact(analysis =>
  zod3Uses(analysis).flatMap(use => [...differencesOf(analysis, use), ...paramDifferences(analysis.flow, use)]),
);

function differencesOf(analysis: Analysis, use: Use): Difference[] {
  const { kind, name, node, call } = use;
  const label = `${kind === 'function' || kind === 'type' ? 'z' : ''}.${oneLine(name)}${call ? '()' : ''}`;
  const place = 'property' in node && node.property ? node.property : node;
  const differs = (how: string, remedy: Difference['remedy'] = 'mark'): Difference[] => [
    {
      node: remedy === 'record-key' && call ? call : remedy === 'issues' ? node : place,
      reason: `${label} ${how}`,
      remedy,
    },
  ];
  const unknown = (): Difference[] => differs(known.DIFFERENCES.get(name) ?? 'is not known to mean the same in zod 4');

  if (kind === 'error') {
    if (name === 'errors') return differs('of a ZodError is gone from zod 4', 'issues');
    if (ERROR_WORDING.has(name)) return differs('of a ZodError is worded differently in zod 4', 'none');
    return ERROR_SAME.has(name) ? [] : differs('of a ZodError or its issues has changed in zod 4');
  }
  if (kind === 'type') {
    if (parentOf(node)?.type === 'TSTypeQuery') return differs('has another signature in zod 4', 'none');
    const types = typeArgumentsOf(node);
    const isExact = types.length === 1 && types[0]?.type !== 'TSAnyKeyword';
    if (known.SAME_TYPES.has(name) || (isExact && known.SAME_WITH_ONE_ARGUMENT.has(name))) return [];
    const isStricter = known.STRICTER_TYPES.has(name) || (known.SAME_WITH_ONE_ARGUMENT.has(name) && types.length < 2);
    return isStricter ? differs('is a stricter type in zod 4', 'none') : unknown();
  }
  if (!known.SAME[kind === 'function' ? 'functions' : 'methods'].has(name)) return unknown();
  if (name === 'record' && call?.arguments.length === 1) return differs('needs a key schema in zod 4', 'record-key');
  const how = call && (inListing(analysis, use, call) ?? inParsing(analysis, use, call));
  return how ? differs(how) : [];
}

function typeArgumentsOf(name: Node): Node[] {
  const parent = parentOf(name);
  return parent?.type === 'TSTypeReference' ? (parent.typeParameters?.params ?? []) : [];
}

function inListing(analysis: Analysis, { kind, name, receiver }: Use, call: Call): string | undefined {
  if (!schema.isListed(analysis, call)) return undefined;
  if (kind === 'function' && known.WITHOUT_JSON_SCHEMA.has(name))
    return 'has no JSON Schema in zod 4, which fails tools/list';
  if (schema.isListedAsOutput(analysis, call)) {
    if (name === 'transform') return 'in an output schema fails tools/list in zod 4';
    if (name === 'default') return 'in an output schema makes its key required in zod 4';
  }
  const inner = kind === 'function' ? call.arguments[0] : receiver;
  const losesDescription =
    known.DROPS_DESCRIPTION.has(name) &&
    schema.hasDescription(analysis, inner) &&
    !chainFrom(call).names.has('describe');
  return losesDescription ? 'does not keep the description before it in zod 4' : undefined;
}

function inParsing(analysis: Analysis, { kind, name, receiver }: Use, call: Call): string | undefined {
  const [first, second] = call.arguments;
  const inner = kind === 'function' ? first : receiver;
  if (kind === 'function' && known.TAKES_UNDEFINED.has(name) && mayBeRequiredKey(analysis, call))
    return 'makes its key required in zod 4';
  switch (name) {
    case 'optional':
    case 'nullish':
      return schema.hasDefault(analysis, inner) ? 'after a default still yields the default in zod 4' : undefined;
    case 'partial':
      return schema.holdsDefault(analysis, inner) ? 'fills in the defaults of missing keys in zod 4' : undefined;
    case 'default':
      return first && isChangedByParsing(analysis, inner, first) ? 'is returned unparsed in zod 4' : undefined;
    case 'record':
      return schema.isEnumerated(analysis, first) ? 'with an enum as its key needs every key in zod 4' : undefined;
    case 'nonempty':
      return schema.isArray(analysis, inner) ? 'no longer gives an array the type of a tuple in zod 4' : undefined;
    case 'literal':
      return first && isUnlistableLiteral(unwrap(first)) ? 'of this value has no JSON Schema in zod 4' : undefined;
    case 'refine':
    case 'superRefine':
    case 'transform':
      if (analysis.flow.functionsOf(second).length > 0) return 'takes no function for its message in zod 4';
      if (readsContextPath(analysis, first)) return 'gets no path in its context in zod 4';
      return name !== 'transform' && schema.isOptional(analysis, inner) && refusesUndefined(analysis, first)
        ? 'is skipped for a missing key in zod 4'
        : undefined;
    default:
      return undefined;
  }
}

/** The methods that are called on a schema where it is made, and the end of that chain. */
function chainFrom(call: Node): { names: Set<string>; end: Node } {
  const member = memberOn(call);
  const next = member && callOf(member);
  if (!next) return { names: new Set(), end: call };
  const { names, end } = chainFrom(next);
  return { names: names.add(keyOf(member) ?? ''), end };
}

function mayBeRequiredKey({ flow }: Analysis, call: Call): boolean {
  const { names, end } = chainFrom(call);
  if ([...names].some(name => MAKES_OPTIONAL.has(name) || name === 'array')) return false;
  const user = userOf(end);
  const taker = isCall(user) ? (flow.importOf(user.callee)?.name ?? keyOf(unwrap(user.callee)) ?? '') : '';
  return !TAKES_ITEMS.has(taker) && !MAKES_OPTIONAL.has(taker);
}

/** zod 3 ran a default through the schema before it. */
function isChangedByParsing(analysis: Analysis, inner: Node | undefined, fallback: Node): boolean {
  const value = definitionOf(fallback);
  if (value.type === 'ArrayExpression' && value.elements.length === 0) return false;
  const needsNoCoercion = value.type === 'NumericLiteral' || value.type === 'BooleanLiteral';
  return schema.changesValue(analysis, inner) || (!needsNoCoercion && schema.coerces(analysis, inner));
}

const isUnlistableLiteral = (node: Node): boolean =>
  node.type === 'BigIntLiteral' || (node.type === 'Identifier' && node.name === 'undefined');

function readsContextPath({ flow }: Analysis, callback: Node | undefined): boolean {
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
