// What changes when v1's flat `extra` becomes v2's `ctx`.
import type * as t from '@babel/types';
import { flatMap, unique, words } from '../../collections';
import type { Holder, Value } from '../../flow/values';
import { fact, factByFile, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isSdk } from '../../mcp/flow/values';
import { CONTEXT_PATHS } from '../../sdk/methods';
import {
  assignmentTo,
  changedBy,
  isFunction,
  isMember,
  isReference,
  keyOf,
  parametersOf,
  parentOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { passContextsThroughBind } from './bound-handlers';
import { lostDoubles, lostHandlerCalls } from './doubles';
import { planReshaping, type Reshaping } from './reshaping';
import { usesIn, type Use } from './uses';

export type Group = 'mcpReq' | 'http';

export const GROUPS: readonly Group[] = ['mcpReq', 'http'];
export const MOVED_KEYS: ReadonlySet<string> = new Set(CONTEXT_PATHS.keys());
const UNMOVED_KEYS = words('sessionId taskId taskStore taskRequestedTtl mcpReq http');
const KEYS_OF_INTEREST = new Set([...MOVED_KEYS, ...GROUPS]);

export const groupOf = (key: string | undefined): Group | undefined => CONTEXT_PATHS.get(key ?? '')?.[0];
export const keysOfGroup = (group: Group): string[] => [...MOVED_KEYS].filter(key => groupOf(key) === group);
export const isContext = (value: Value): boolean => isSdk(value, 'context');

/** The literals in `...(test && { a })` or `...(test ? { a } : {})`, if that is all that the spread can give. */
export function inlineLiteralsOf(spread: Node): t.ObjectExpression[] {
  const optionsOf = (node: Node): Node[] => {
    const inner = unwrap(node);
    if (inner.type === 'ConditionalExpression') return [inner.consequent, inner.alternate].flatMap(optionsOf);
    return inner.type === 'LogicalExpression' && inner.operator === '&&' ? optionsOf(inner.right) : [inner];
  };
  const options = spread.type === 'SpreadElement' ? optionsOf(spread.argument) : [];
  return options.every(option => option.type === 'ObjectExpression') ? options : [];
}

/** The group that a member moves into. Such a spread moves whole if all its keys go to the same one. */
export function groupOfMember(member: Node): Group | undefined {
  const keyed =
    member.type === 'SpreadElement' ? inlineLiteralsOf(member).flatMap(({ properties }) => properties) : [member];
  const [group, ...others] = unique(keyed.map(each => groupOf(keyOf(each))));
  return others.length === 0 ? group : undefined;
}

/**
 * A wrapper around tools with and without a schema mixes their first parameters, although each tool only ever gets one
 * of the two. The parameter's place, or failing that its name, tells which.
 */
export function withoutMixUp(subject: Node | undefined, values: Value[]): Value[] {
  if (!subject || !values.some(isContext) || !values.some(value => isSdk(value, 'arguments'))) return values;
  const binding = bindingOf(subject);
  if (/extra|ctx|context/i.test(binding?.name ?? '')) return values.filter(value => !isSdk(value, 'arguments'));
  const parameter = binding?.identifier ?? subject;
  const fn = parentOf(parameter);
  const isFollowedByAnother = isFunction(fn) && parametersOf(fn).slice(0, -1).includes(parameter);
  const isArguments = isFollowedByAnother || /^_?(args|params|input|request)$/.test(binding?.name ?? '');
  return isArguments ? values.filter(value => !isContext(value)) : values;
}

/** Whether a use has no counterpart in the nested shape. */
function hasNoNestedForm({ node, keys }: Use): boolean {
  if (node.type === 'ObjectPattern') {
    // The rest would lose the whole group, and not just the keys that were taken.
    const rest = node.properties.find(property => property.type === 'RestElement');
    return rest !== undefined && bindingOf(rest.argument)?.references.length !== 0;
  }
  if (node.type === 'TSIndexedAccessType') return node.indexType.type === 'TSUnionType';
  const user = userOf(node);
  const isChanged = isMember(node) && user !== undefined && user.type !== 'UnaryExpression' && changedBy(user) === node;
  if (!isChanged || groupOf(keys[0]) === 'mcpReq') return false;
  const isStatement = parentOf(user)?.type === 'ExpressionStatement';
  return !(isStatement && assignmentTo(node)?.operator === '=' && isReference(node.object));
}

/** An object with keys of its own is more likely a bag of options, unless it extends a context. */
function isMadeAsContext(flow: Flow, { node }: Holder): boolean {
  if (node.type !== 'ObjectExpression') return false;
  const spreads = node.properties.flatMap(property =>
    property.type === 'SpreadElement' && !groupOfMember(property) ? property.argument : [],
  );
  if (!spreads.every(isReference)) return false;
  const keys = node.properties.flatMap(property => keyOf(property) ?? []);
  return (
    spreads.some(spread => flow.is(unwrap(spread), 'context')) ||
    keys.every(key => MOVED_KEYS.has(key) || UNMOVED_KEYS.has(key))
  );
}

/** The v1 keys that handlers read, under their old or their new path. */
function keysRead({ files, flow }: Analysis, uses: Use[]): Set<string> {
  const oldKeys = new Map([...CONTEXT_PATHS].map(([old, [, key]]) => [key, old]));
  const newKeys = new Set(oldKeys.keys());
  const nested = files
    .flatMap(file => usesIn(flow, file, newKeys))
    .filter(({ values }) => values.some(value => isSdk(value, 'mcpReq', 'http')))
    .flatMap(({ keys }) => keys.flatMap(key => oldKeys.get(key) ?? []));
  const flat = uses.filter(({ values }) => values.some(isContext)).flatMap(({ keys }) => keys);
  return new Set([...flat.filter(key => MOVED_KEYS.has(key)), ...nested]);
}

const usesOfInterest = fact((analysis): Use[] => {
  passContextsThroughBind(analysis);
  const uses = flatMap(analysis.files, file => usesIn(analysis.flow, file, KEYS_OF_INTEREST));
  for (const use of uses) use.values = withoutMixUp(use.subject, use.values);
  return uses;
});

const isFlat = ({ keys }: Use): boolean => keys.some(key => MOVED_KEYS.has(key));

export const contextReshaping = fact((analysis): Reshaping => {
  const { flow } = analysis;
  const uses = usesOfInterest(analysis);
  const plan = planReshaping(analysis, {
    role: 'context',
    keys: MOVED_KEYS,
    uses,
    standIns: lostHandlerCalls(analysis).length > 0 ? lostDoubles(analysis, keysRead(analysis, uses)) : [],
    acceptsLiteral: literal => isMadeAsContext(flow, literal),
    canRewrite: use => !hasNoNestedForm(use),
  });
  // Uses of `mcpReq` and `http` only serve to find the stand-ins that someone else left flat.
  return { ...plan, uses: plan.uses.filter(isFlat), doubts: plan.doubts.filter(isFlat) };
});

/** The uses of a context that have to keep their v1 path. Migrated code mostly has none to ask about. */
export const flatContextUses = (analysis: Analysis): Use[] =>
  usesOfInterest(analysis).some(use => isFlat(use) && use.values.some(isContext))
    ? contextReshaping(analysis).doubts
    : [];

export const contextUsesIn = factByFile(
  analysis => contextReshaping(analysis).uses,
  ({ node }) => node,
);

export const contextHoldersIn = factByFile(
  analysis => [...contextReshaping(analysis).holders],
  ({ node }) => node,
);
