// Which overload of v1's `tool`, `prompt` and `resource` a call means.
import { flatMap, words } from '../collections';
import { declaresKey } from '../flow/graph';
import type { Holder, Value } from '../flow/values';
import { CONTEXT_PATHS } from '../sdk/methods';
import { isMember, keyOf, memberOn, methodName, parametersOf, unwrap, type Node } from '../source/ast';
import { bindingOf } from '../source/bindings';
import type { Flow } from './flow/flow';
import { isZod } from './flow/values';

export type Part = 'description' | 'schema' | 'annotations';

const ANNOTATION_KEYS = words('title readOnlyHint destructiveHint idempotentHint openWorldHint');
const GIVES_TEXT = words('join trim trimStart trimEnd replace replaceAll toString');
const ORDERS: Part[][] = [
  [],
  ['description'],
  ['schema'],
  ['annotations'],
  ['description', 'schema'],
  ['description', 'annotations'],
  ['schema', 'annotations'],
  ['description', 'schema', 'annotations'],
];

/** What the arguments between the name and the callback are, or nothing if that is in doubt. */
export function partsOf(flow: Flow, kind: 'tool' | 'prompt', middle: Node[], handler: Node): Part[] | undefined {
  let orders = ORDERS.filter(
    order => order.length === middle.length && (kind === 'tool' || !order.includes('annotations')),
  );
  const narrow = (fits: (order: Part[]) => boolean): void => {
    if (orders.length > 1) orders = orders.filter(fits);
  };
  const narrowBy = (guess: (node: Node) => Part | undefined): void => {
    const guesses = orders.length > 1 ? middle.map(guess) : [];
    narrow(order => guesses.every((part, i) => part === undefined || part === order[i]));
  };

  narrowBy(node => partByValue(flow, node));
  if (orders.length > 1 && flow.functionsOf(handler).some(takesArguments)) narrow(order => order.includes('schema'));
  narrowBy(partByName);
  return orders.length === 1 ? orders[0] : undefined;
}

function partByValue(flow: Flow, node: Node): Part | undefined {
  if (GIVES_TEXT.has(methodName(unwrap(node)) ?? '')) return 'description';
  const parts = new Set(flatMap(flow.knownValuesOf(node), value => partOfValue(flow, value) ?? []));
  return parts.size === 1 ? [...parts][0] : undefined;
}

function partOfValue(flow: Flow, value: Value): Part | undefined {
  if (value.kind === 'text') return 'description';
  if (isZod(value, 'shape', 'schema')) return 'schema';
  if (value.kind !== 'object') return undefined;
  if (flow.propertyOf([value], undefined).some(field => isZod(field, 'schema'))) return 'schema';
  if (hasAnnotationKey(flow, value)) return 'annotations';
  if (value.node.type !== 'ObjectExpression') return undefined;
  const { properties } = value.node;
  // v1 takes `{}` for a shape, and any object with a plain value for annotations.
  if (properties.length === 0) return 'schema';
  const isPlain = (property: Node): boolean =>
    property.type === 'ObjectProperty' && property.value.type.endsWith('Literal');
  return properties.some(isPlain) ? 'annotations' : undefined;
}

function hasAnnotationKey(flow: Flow, object: Holder): boolean {
  const holders = [object, ...flow.basesOf(object).filter((base): base is Holder => base.kind === 'object')];
  return holders.some(holder => [...ANNOTATION_KEYS].some(key => key !== 'title' && declaresKey(holder, key)));
}

/** The last resort, for values that come from where the flow cannot see. */
function partByName(node: Node): Part | undefined {
  const inner = unwrap(node);
  const name = isMember(inner) ? keyOf(inner) : inner.type === 'Identifier' ? inner.name : undefined;
  if (/desc(ription)?$/i.test(name ?? '')) return 'description';
  if (/(schema|shape|param(eter)?s)$/i.test(name ?? '')) return 'schema';
  return /(annotations|hints)$/i.test(name ?? '') ? 'annotations' : undefined;
}

/** Without a schema a callback gets only the context, so a second parameter or another key shows that there is one. */
function takesArguments(fn: Parameters<typeof parametersOf>[0]): boolean {
  const [first, second] = parametersOf(fn);
  const reads = bindingOf(first)?.references.flatMap(reference => memberOn(reference) ?? []) ?? [];
  const keys = (first?.type === 'ObjectPattern' ? first.properties : reads).map(keyOf);
  return second !== undefined || keys.some(key => key !== undefined && key !== 'sessionId' && !CONTEXT_PATHS.has(key));
}
